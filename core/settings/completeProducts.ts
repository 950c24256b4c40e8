import { InputError } from '../problems/InputError';
import { docsFolders } from '../products/folders';
import { isUnder } from '../products/scope';
import type { ProductSettings } from './portal';
import { slugPattern, type CheckedSite } from './siteConfig';

/** Works out each product's folder, routes and files from what the owner gave. */
export function completeProducts(
  given: CheckedSite['products'],
  frozenOf: (instance: string) => string[],
): ProductSettings[] {
  const products = given.map(({ apiReference, eventReference, contract, ...product }) => {
    const { id, name } = product;
    const { slug = slugPattern.test(name) ? name : id, folder = slug } = product;
    const route = (product.route ?? `/${slug}`).replace(/^\/$/, '');
    const contracts = contract ?? [{ file: `openapi/${slug}.yaml`, overlays: [] }];
    const instance = folder === 'docs' ? 'default' : slug;
    return {
      ...product,
      slug,
      folder,
      route,
      instance,
      landing: product.landing ?? (route || '/'),
      reference: {
        operation: apiReference ?? `${route}/reference/api`,
        event: eventReference ?? `${route}/reference/webhooks`,
      },
      contracts,
      frozen: frozenOf(instance),
    };
  });
  const faults = [...repeats(products), ...products.flatMap(strayPages)];
  if (faults.length > 0)
    throw new InputError(faults.map((fault) => `site.config.ts: ${fault}`).join('\n'));
  return products;
}

function repeats(products: ProductSettings[]): string[] {
  const folders = docsFolders(products);
  const lists = {
    id: products.map(({ id }) => id),
    name: products.map(({ name }) => name.toLowerCase()),
    slug: products.map(({ slug }) => slug),
    folder: folders.map(({ folder }) => folder),
    route: products.flatMap(({ route, alsoOwns }) => [route || '/', ...alsoOwns]),
  };
  return Object.entries(lists).flatMap(([setting, values]) =>
    values
      .filter((value, index) => values.indexOf(value) < index)
      .map((value) => `the ${setting} "${value}" is used twice. Give each product its own.`),
  );
}

/** A version is a copy of the product's folder, so it must hold these pages. */
function strayPages({ id, route, landing, reference }: ProductSettings): string[] {
  return Object.entries({
    landing,
    apiReference: reference.operation,
    eventReference: reference.event,
  })
    .filter(([, path]) => !isUnder(path, route))
    .map(([setting, path]) => `the ${setting} of "${id}" is ${path}. It must lie under ${route}.`);
}
