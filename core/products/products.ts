import { InputError } from '../problems/InputError';

/** What pages need to know of a product. Paths here are without the site's base path. */
export interface Product {
  /** Stands for the product in browser storage, analytics and search. */
  id: string;
  name: string;
  /** Stands for the product in file names and commands. */
  slug: string;
  /** The id of its Docusaurus docs instance. */
  instance: string;
  /** The path that its folder is served under, which is '' for the site's root. */
  route: string;
  /** Paths outside `route` whose pages are its own too. They are never frozen. */
  alsoOwns: string[];
  /** Other products' pages, or `page#anchor` parts of them, that its readers need too. */
  alsoUses: string[];
  landing: string;
  migrationGuide?: string;
  /** What its current version is called. */
  versionLabel?: string;
  /** The pages that show its operations and its events. */
  reference: { operation: string; event: string };
  /** The names of its frozen versions, newest first. */
  frozen: string[];
  isNew: boolean;
  subject?: string;
  art: 'code' | 'statement' | 'card';
}

/** Finds a product as a page or a command names it: by id, slug or name, in any letter case. */
export function productNamed<P extends Product>(products: P[], given: string): P {
  const product = products.find(({ id, slug, name }) =>
    [id, slug, name].some((known) => known.toLowerCase() === given.toLowerCase()),
  );
  if (product) return product;
  throw new InputError(`There is no product "${given}". Use ${productNames(products)}.`);
}

export const productNames = (products: Product[]): string =>
  products.map(({ slug }) => slug).join(' or ');
