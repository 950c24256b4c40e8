import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { indexFolder, scopesFinding, type IndexedPage, type IndexFile } from '../records';
import { displayPath } from '../../files/displayPath';
import { InputError } from '../../problems/InputError';

/** Compressed bytes that one reader may have to download. */
export const indexBudget = 150_000;

/**
 * Writes one file a scope and returns their compressed sizes. The names carry no hash, so a tab
 * that was opened before a deployment still finds them.
 */
export function writeIndexFiles(
  outDir: string,
  { pages, ...build }: IndexFile,
): Map<string, number> {
  const folder = path.join(outDir, indexFolder);
  mkdirSync(folder, { recursive: true });
  const sizes = new Map<string, number>();
  for (const scope of new Set(['all', ...pages.flatMap(scopesFinding)])) {
    const inScope = pages.filter((page) => scopesFinding(page).includes(scope));
    const json = JSON.stringify({ ...build, pages: inScope });
    writeFileSync(path.join(folder, `${scope}.json`), json);
    sizes.set(scope, gzipSync(json).length);
  }
  return sizes;
}

/** A build's index files as text, by scope. */
export function readIndexFiles(buildDir: string): Map<string, string> {
  const folder = path.join(buildDir, indexFolder);
  if (!existsSync(path.join(folder, 'all.json'))) {
    throw new InputError(
      `${displayPath(buildDir)} holds no search records. Run npm run build first, or name the build's folder.`,
    );
  }
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return new Map(
    names.map((name) => [
      path.basename(name, '.json'),
      readFileSync(path.join(folder, name), 'utf8'),
    ]),
  );
}

/** Every page of a build, once. */
export function readIndexedPages(buildDir: string): IndexFile {
  const pages = new Map<string, IndexedPage>();
  let build = { release: '', siteUrl: '' };
  for (const [scope, json] of readIndexFiles(buildDir)) {
    try {
      const file: IndexFile = JSON.parse(json);
      file.pages.forEach((page) => pages.set(page.path, page));
      build = file;
    } catch {
      const name = displayPath(path.join(buildDir, indexFolder, `${scope}.json`));
      throw new InputError(`${name} is not a search index. Run npm run build again.`);
    }
  }
  return { ...build, pages: [...pages.values()] };
}
