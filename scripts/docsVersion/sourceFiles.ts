import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { products, type ProductId } from '../../core/products/products';

// Paths here are relative to the project root, with forward slashes.

export function isMarkdown(file: string): boolean {
  return /\.mdx?$/i.test(file);
}

export function isFile(siteDir: string, file: string): boolean {
  return statSync(path.join(siteDir, file), { throwIfNoEntry: false })?.isFile() ?? false;
}

/** Every file in a product's docs folder, whichever product it belongs to. */
export function listSourceFiles(siteDir: string, product: ProductId): string[] {
  const { folder } = products[product].docs;
  return readdirSync(path.join(siteDir, folder), { recursive: true, encoding: 'utf8' })
    .map((entry) => `${folder}/${entry.replaceAll(path.sep, '/')}`)
    .filter((file) => !/\/(\.|__pycache__\/)/.test(file) && isFile(siteDir, file))
    .sort();
}

/** The route of a current page, or undefined for any other file. */
export function routeOf(siteDir: string, file: string): string | undefined {
  const [folder, ...rest] = file.split('/');
  const docs = Object.values(products).find((product) => product.docs.folder === folder)?.docs;
  if (!docs || !isMarkdown(file) || rest.some((name) => name.startsWith('_'))) return undefined;

  const text = readFileSync(path.join(siteDir, file), 'utf8');
  const frontMatter = /^\uFEFF?---\r?\n(.*?)\n---/s.exec(text)?.[1] ?? '';
  const slug = /^slug: *["']?([^"'\s]+)/m.exec(frontMatter)?.[1];
  const { dir, name } = path.posix.parse(`/${rest.join('/')}`);
  const isIndex = ['index', 'readme', path.posix.basename(dir)].includes(name.toLowerCase());
  const below = path.posix.resolve(dir, slug ?? (isIndex ? '' : name));
  return (docs.route + below).replace(/(.)\/$/, '$1');
}
