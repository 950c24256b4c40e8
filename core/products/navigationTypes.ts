import type { ProductId } from './products';

export interface NavigationPage {
  label: string;
  path: string;
  pages?: NavigationPage[];
}

/** Pages by the heading of their section. */
export type NavigationSections = Record<string, NavigationPage[]>;

export type Navigation = Record<ProductId, Record<'guides' | 'reference', NavigationSections>>;
