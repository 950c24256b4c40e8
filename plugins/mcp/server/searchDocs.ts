import { markdownPath } from '../../../core/products/addresses';
import { productNamed, type Product } from '../../../core/products/products';
import { currentVersion, neutralScope, type PageScope } from '../../../core/products/scope';
import { groupByPage, type Hit } from '../../../core/search/answer';
import { loadIndex, type LoadedIndex } from '../../../core/search/embedded/loadIndex';
import { searchIndex } from '../../../core/search/embedded/searchIndex';
import { indexFolder, scopeName } from '../../../core/search/records';
import type { Site } from './Site';

export interface Search {
  query: string;
  product?: string;
  version?: string;
  page?: number;
}

const hitsPerPage = 8;
const longestLine = 300;
/** Milliseconds after which an index is fetched again, as the site may have been deployed since. */
const freshFor = 600_000;

const indexes = new Map<string, { loaded: LoadedIndex; at: number }>();

function scopeOf({ product: name, version }: Search, products: Product[]): PageScope {
  const [only] = products.length === 1 ? products : [];
  const product = name ? productNamed(products, name) : only;
  if (!product && version) throw new Error('Name the product whose version you mean.');
  if (!product) return neutralScope;
  const current = [undefined, currentVersion, product.versionLabel];
  if (current.includes(version)) return { product: product.id, version: currentVersion };
  if (version && product.frozen.includes(version)) return { product: product.id, version };
  throw new Error(`${product.name} has no version "${version}". Call list_products.`);
}

async function indexFor(site: Site, scope: string): Promise<LoadedIndex> {
  const known = indexes.get(scope);
  if (known && Date.now() - known.at < freshFor) return known.loaded;
  const loaded = await loadIndex(scope, async (name) => {
    const text = await site.read(`/${indexFolder}/${name}`);
    if (!text) throw new Error(`${site.url} has no search index for that.`);
    return JSON.parse(text);
  });
  await loaded.complete?.();
  indexes.set(scope, { loaded, at: Date.now() });
  return loaded;
}

/** The dialog's hits in the dialog's order, a few at a time. */
export async function searchDocs(site: Site, products: Product[], search: Search): Promise<string> {
  const { query, page = 1 } = search;
  const { index } = await indexFor(site, scopeName(scopeOf(search, products)));
  const hits = groupByPage(searchIndex(index, query)).flat();
  if (hits.length === 0) return 'Nothing was found. Try other words, or leave out the product.';
  const pages = Math.ceil(hits.length / hitsPerPage);
  const shown = hits.slice((page - 1) * hitsPerPage, page * hitsPerPage);
  const more = page < pages ? ` For more, ask again with page ${page + 1}.` : '';
  const end = `Page ${page} of ${pages}.${more} Pass an address to read_page.`;
  return [...shown.map((hit) => describeHit(hit, site, products)), end].join('\n\n');
}

function describeHit(hit: Hit, site: Site, products: Product[]): string {
  const {
    kind,
    path,
    ownPath,
    anchor,
    pageTitle,
    trail,
    title,
    route = [],
    snippet,
    version,
  } = hit;
  const product = products.find(({ id }) => id === hit.product)?.name;
  const labels = [kind, product, version !== currentVersion && version].filter(Boolean).join(', ');
  const place = new Set([pageTitle, ...trail, title.join('')]);
  const isEntry = kind === 'operation' || kind === 'event';
  const own = ownPath ?? (isEntry ? `${path.replace(/\/$/, '')}/${anchor}` : undefined);
  const address = own ? markdownPath(own) : path + (anchor && `#${anchor}`);
  const lines = [`${[...place].join(' › ')} (${labels})`, route.join(''), snippet.join('')];
  return [
    ...lines.filter(Boolean).map((line) => line.slice(0, longestLine)),
    site.url + address.slice(1),
  ].join('\n');
}
