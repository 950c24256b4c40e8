import path, { posix } from 'node:path';
import { readText } from '../../files/readText';
import { isFile } from '../../files/tree';
import { docsFolders } from '../../products/folders';
import { versionRoute } from '../../products/scope';
import { versionFiles } from '../../products/versionFiles';
import type { Portal } from '../../settings/portal';
import {
  isMarkdown,
  isPage,
  listSourceFiles,
  routeIn,
  splitFrontMatter,
  withoutSamples,
} from './sourceFiles';

// Files here are relative to the project root, with forward slashes.

/** A component on a line of its own, with the texts that each of its props holds. */
export interface ComponentUse {
  name: string;
  props: Record<string, string[] | undefined>;
  /** The page or partial that it is written in. */
  file: string;
}

export interface SourcePage {
  file: string;
  /** Its address, without the site's base path. */
  path: string;
  listing: 'listed' | 'unlisted' | 'draft';
  /** Those of the partials that it shows are among them. */
  uses: ComponentUse[];
  /** Itself and those partials. */
  files: string[];
}

/** The development server must see an edit, but each block of a page asks again. */
const freshForMs = 300;
const readings = new WeakMap<Portal, { pages: SourcePage[]; at: number }>();

/** The owner's pages as they are written, which is known before Docusaurus has loaded any. */
export function sourcePages(portal: Portal): SourcePage[] {
  const last = readings.get(portal);
  if (last && (process.env.NODE_ENV === 'production' || Date.now() - last.at < freshForMs))
    return last.pages;
  const pages = pageFolders(portal).flatMap(({ folder, route }) =>
    listSourceFiles(portal.dir, folder)
      .filter((file) => isPage(file.slice(folder.length)))
      .map((file) => readPage(portal.dir, file, route, file.slice(folder.length))),
  );
  readings.set(portal, { pages, at: Date.now() });
  return pages;
}

/** Every folder whose pages may hold blocks. */
export function pageFolders({ products, isHosted }: Portal): { folder: string; route: string }[] {
  const frozen = products.flatMap((product) =>
    product.frozen.map((version) => ({
      folder: versionFiles(product, version).pages,
      route: versionRoute(product, version),
    })),
  );
  return [
    ...docsFolders(products),
    ...frozen,
    ...(isHosted ? [] : [{ folder: 'src/pages', route: '' }]),
  ];
}

function readPage(dir: string, file: string, route: string, below: string): SourcePage {
  const { fields, body } = splitFrontMatter(readText(path.join(dir, file)));
  const isSet = (name: string): boolean => String(fields[name]).toLowerCase() === 'true';
  // The development server shows drafts.
  const isDraft = isSet('draft') && process.env.NODE_ENV !== 'development';

  const bodies = new Map([[file, body]]);
  const uses: ComponentUse[] = [];
  for (const [one, text] of bodies) {
    const live = withoutSamples(text.replace(/^(`{3,})mdx-code-block\n(.*?)^\1$/gms, '$2'));
    const own = componentsIn(live, one);
    uses.push(...own);
    for (const [, name, target = ''] of live.matchAll(importOfDefault)) {
      const partial = target.startsWith('@site/')
        ? target.slice('@site/'.length)
        : posix.join(posix.dirname(one), target);
      const isShown = isMarkdown(partial) && own.some((use) => use.name === name);
      if (isShown && !bodies.has(partial) && isFile(path.join(dir, partial)))
        bodies.set(partial, splitFrontMatter(readText(path.join(dir, partial))).body);
    }
  }
  return {
    file,
    path: routeIn(route, below, fields),
    listing: isDraft ? 'draft' : isSet('unlisted') || isSet('draft') ? 'unlisted' : 'listed',
    uses,
    files: [...bodies.keys()],
  };
}

const importOfDefault = /^import\s+(\w+)[^'"]*?\sfrom\s*['"]([^'"]+)/gm;
/** A line may begin with the marks of a quote or list, and with other tags. */
const startOfLine = /^[\s>]*(([-*+]|\d+[.)]) +)?(<[^<>]*> *)*$/;
const quoted = String.raw`"[^"]*"|'(?:[^'\\]|\\.)*'`;
const token = new RegExp(`${quoted}|[\\w-]+\\s*=|[{}>]`, 'g');

function componentsIn(text: string, file: string): ComponentUse[] {
  return [...text.matchAll(/<[A-Z]/g)].flatMap(({ index }) => {
    const line = text.slice(text.lastIndexOf('\n', index) + 1, index);
    const name = /^\w+/.exec(text.slice(index + 1, index + 100))?.[0] ?? '';
    return startOfLine.test(line) ? { name, props: propsAt(text.slice(index)), file } : [];
  });
}

function propsAt(text: string): ComponentUse['props'] {
  const props: ComponentUse['props'] = {};
  let [values, depth]: [string[], number] = [[], 0];
  for (const [found] of text.matchAll(token)) {
    if (found === '>' && depth === 0) break;
    if (found === '{') depth += 1;
    else if (found === '}') depth -= 1;
    else if (/^['"]/.test(found))
      values.push(depth > 0 ? found.slice(1, -1).replace(/\\(.)/g, '$1') : found.slice(1, -1));
    else if (depth === 0) props[found.replace(/\s*=/, '')] = values = [];
  }
  return props;
}
