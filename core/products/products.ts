export const productIds = ['user-link', 'pay-link'] as const;
export type ProductId = (typeof productIds)[number];

export interface Product {
  id: ProductId;
  /** Also the name of its contract in openapi/. */
  name: string;
  landing: string;
  /** The id of its docs instance, and the folder and route that the instance has. */
  docs: { id: string; folder: string; route: string };
  isNew: boolean;
}

export const products: Record<ProductId, Product> = {
  'user-link': {
    id: 'user-link',
    name: 'userlink',
    landing: '/userlink',
    docs: { id: 'default', folder: 'docs', route: '' },
    isNew: false,
  },
  'pay-link': {
    id: 'pay-link',
    name: 'paylink',
    landing: '/paylink',
    docs: { id: 'paylink', folder: 'paylink', route: '/paylink' },
    isNew: true,
  },
};
