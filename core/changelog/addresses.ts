/** From the project root. */
export const changelogFolder = 'changelog';

/** Without the site's base path. */
export const changelogPath = '/changelog';

/** The product whose search finds an entry: the one whose slug begins its name, or the only one. */
export function productOfEntry<Product extends { slug: string }>(
  products: Product[],
  path: string,
): Product | undefined {
  if (!path.startsWith(`${changelogPath}/`)) return undefined;
  const name = path.slice(path.lastIndexOf('/') + 1);
  const named = products.filter(({ slug }) => `${name}-`.startsWith(`${slug}-`));
  return products.length === 1
    ? products[0]
    : named.sort((a, b) => b.slug.length - a.slug.length)[0];
}
