import path from 'node:path';
import { readText } from '../../core/files/readText';
import { isFile, listFiles } from '../../core/files/tree';
import { docsFolders } from '../../core/products/folders';
import { isUnder } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';

// Paths here are relative to the project root, with forward slashes.

export function isMarkdown(file: string): boolean {
  return /\.mdx?$/i.test(file);
}

/** Every file in a folder of pages, whichever product it belongs to. */
export function listSourceFiles(siteDir: string, folder: string): string[] {
  return listFiles(siteDir, /\/(\.|__pycache__$)/, folder).filter((file) =>
    isFile(path.join(siteDir, file)),
  );
}

/** The route of a current page, or undefined for any other file. */
export function routeOf({ dir: siteDir, products }: Portal, file: string): string | undefined {
  const docs = docsFolders(products).find(({ folder }) => isUnder(file, folder));
  const rest = file.slice(docs?.folder.length).split('/').slice(1);
  if (!docs || !isMarkdown(file) || rest.some((name) => name.startsWith('_'))) return undefined;

  const text = readText(path.join(siteDir, file));
  const frontMatter = /^---\n(.*?)\n---/s.exec(text)?.[1] ?? '';
  const slug = /^slug: *["']?([^"'\s]+)/m.exec(frontMatter)?.[1];
  const { dir, name } = path.posix.parse(`/${rest.join('/')}`);
  const isIndex = ['index', 'readme', path.posix.basename(dir)].includes(name.toLowerCase());
  const below = path.posix.resolve(dir, slug ?? (isIndex ? '' : name));
  return (docs.route + below).replace(/(.)\/$/, '$1');
}
