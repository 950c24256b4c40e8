import { coveragePath, explorerPath } from '../products/addresses';
import { isUnder } from '../products/scope';

/** A product's coverage explorer. */
export interface Explorer {
  /** The product's id. */
  product: string;
  /** The route of its list, without the site's base path. */
  path: string;
}

/** An explorer with the folder, relative to the project root, that holds its two files. */
export interface CoverageList extends Explorer {
  folder: string;
}

export const mainFolder = 'data';

export const listFileIn = (folder: string): string => `${folder}/providers.json`;

export const fieldsFileIn = (folder: string): string => `${folder}/fields.yaml`;

/** Where each product's list would be. The main one comes first. */
export function possibleLists(
  products: { id: string; slug: string; coverage?: object }[],
): CoverageList[] {
  const main = products.find(({ coverage }) => coverage) ?? products[0];
  const others = products
    .filter((product) => product !== main)
    .map(({ id, slug }) => ({
      product: id,
      path: explorerPath(slug),
      folder: `${mainFolder}/${slug}`,
    }));
  return main ? [{ product: main.id, path: coveragePath, folder: mainFolder }, ...others] : [];
}

/** The explorer that a page belongs to. The others' routes lie under the main one's. */
export const explorerAt = <One extends Explorer>(all: One[], page: string): One | undefined =>
  all.findLast(({ path }) => isUnder(page, path));
