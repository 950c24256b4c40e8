import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  homeScopes,
  indexFolder,
  pagesInScope,
  scopesFinding,
  type IndexedPage,
  type IndexFile,
  type RestFile,
  type SearchRecord,
} from '../records';
import { withoutRepeats } from '../withoutRepeats';
import { displayPath } from '../../files/displayPath';
import { InputError } from '../../problems/InputError';

/** Compressed bytes. With the dialog's own code, a first answer then takes at most 150 kB. */
export const indexBudget = 135_000;

/**
 * Writes one file a scope and returns their compressed sizes. The names carry no hash, so a tab
 * that was opened before a deployment still finds them.
 */
export function writeIndexFiles(
  outDir: string,
  { pages: given, ...build }: IndexFile,
): Map<string, number> {
  const pages = withoutRepeats(given);
  const folder = path.join(outDir, indexFolder);
  mkdirSync(folder, { recursive: true });
  const sizes = new Map<string, number>();
  for (const scope of new Set(['all', ...pages.flatMap((page) => scopesFinding(page))])) {
    const write = (name: string, data: IndexFile | RestFile): number => {
      const json = JSON.stringify(data);
      writeFileSync(path.join(folder, name), json);
      return gzipSync(json).length;
    };
    const inScope = pagesInScope(pages, scope);
    let size = write(`${scope}.json`, { ...build, pages: inScope });
    if (size > indexBudget) {
      const [first, others] = divide(inScope);
      const rest = `${scope}${restEnding}`;
      write(rest, others);
      size = write(`${scope}.json`, { ...build, pages: first, rest });
    }
    sizes.set(scope, size);
  }
  return sizes;
}

const restEnding = '.fields.json';

/** Takes the fields and responses of the references out of their pages. */
function divide(pages: IndexedPage[]): [IndexedPage[], RestFile] {
  const rest: RestFile = {};
  const first = pages.map((page) => {
    const waits = ({ kind }: SearchRecord): boolean =>
      kind === 'field' || (kind === 'value' && page.ownPages !== undefined);
    rest[page.path] = page.records.filter(waits);
    return { ...page, records: page.records.filter((record) => !waits(record)) };
  });
  return [first, rest];
}

function readWhole(folder: string, name: string): string {
  const json = readFileSync(path.join(folder, name), 'utf8');
  const restFile = path.join(folder, name.replace(/\.json$/, restEnding));
  if (!existsSync(restFile)) return json;
  const [file, rest]: [IndexFile, RestFile] = [
    JSON.parse(json),
    JSON.parse(readFileSync(restFile, 'utf8')),
  ];
  file.pages.forEach((page) => (page.records = page.records.concat(rest[page.path] ?? [])));
  return JSON.stringify({ ...file, rest: undefined });
}

/** A build's indexes as text, each of them whole, by scope. */
export function readIndexFiles(buildDir: string): Map<string, string> {
  const folder = path.join(buildDir, indexFolder);
  if (!existsSync(path.join(folder, 'all.json'))) {
    throw new InputError(
      `${displayPath(buildDir)} holds no search records. Run npm run build first, or name the build's folder.`,
    );
  }
  const names = readdirSync(folder).filter(
    (name) => name.endsWith('.json') && !name.endsWith(restEnding),
  );
  return new Map(names.map((name) => [path.basename(name, '.json'), readWhole(folder, name)]));
}

/** Every page of a build, once. */
export function readIndexedPages(buildDir: string): IndexFile {
  const pages = new Map<string, IndexedPage>();
  let build = { release: '', siteUrl: '' };
  for (const [scope, json] of readIndexFiles(buildDir)) {
    try {
      const file: IndexFile = JSON.parse(json);
      const whole = file.pages.filter((page) => homeScopes(page).includes(scope));
      whole.forEach((page) => pages.set(page.path, page));
      build = file;
    } catch {
      const name = displayPath(path.join(buildDir, indexFolder, `${scope}.json`));
      throw new InputError(`${name} is not a search index. Run npm run build again.`);
    }
  }
  return { ...build, pages: [...pages.values()] };
}
