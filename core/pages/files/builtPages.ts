import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Props } from '@docusaurus/types';
import { isFile } from '../../files/tree';
import type { Reference } from '../../openapi/reference/model';
import { referencePages, type ReferencePage } from '../../products/files/referencePages';
import type { Portal } from '../../settings/portal';
import { blockHtmlFile, blockModelFile, modelFolder } from '../blockFiles';
import { readPage, type PageSource } from '../readPage';
import { withParserBreaks } from '../withParserBreaks';

export type Build = Pick<Props, 'outDir' | 'baseUrl' | 'routesPaths'>;

export interface BuiltPage extends PageSource {
  /** Without the site's base path. */
  path: string;
  reference?: ReferencePage;
}

const pagesByBuild = new WeakMap<Build['routesPaths'], Promise<BuiltPage[]>>();

/**
 * Every page of a finished build. The first plugin to ask reads them for all. The pages of a split
 * reference's entries are not among them: their overview's `reference` has what they say.
 */
export function builtPages(build: Build, portal: Portal): Promise<BuiltPage[]> {
  const pages = pagesByBuild.get(build.routesPaths) ?? readPages(build, portal);
  pagesByBuild.set(build.routesPaths, pages);
  return pages;
}

export function htmlFile(outDir: string, sitePath: string): string {
  const own = path.join(outDir, `${sitePath}.html`);
  // A site that does not set trailingSlash to false gives each page a folder.
  return sitePath !== '/' && isFile(own) ? own : path.join(outDir, sitePath, 'index.html');
}

async function readPages(
  { outDir, baseUrl, routesPaths }: Build,
  portal: Portal,
): Promise<BuiltPage[]> {
  function modelOf(block: string): Reference | undefined {
    const file = path.join(outDir, blockModelFile(block));
    return isFile(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  }
  /** A reference is read from its model, so its HTML, often a megabyte, need not be parsed. */
  function htmlOf(sitePath: string): string {
    const html = readFileSync(htmlFile(outDir, sitePath), 'utf8');
    return [...html.matchAll(/ data-block="(\w+)"/g)]
      .filter(([, block = '']) => isFile(path.join(outDir, blockModelFile(block))))
      .map(([, block = '']) => path.join(outDir, blockHtmlFile(block)))
      .filter(isFile)
      .reduce((rest, file) => rest.replace(withParserBreaks(readFileSync(file, 'utf8')), ''), html);
  }
  const references = await referencePages(portal, baseUrl);
  const ofEntries = new Set(
    references
      .flatMap((one) => one.entries())
      .flatMap(({ hasPage, path }) => (hasPage ? path : [])),
  );
  const pages = [...new Set(routesPaths)]
    .map((route) => `/${route.slice(baseUrl.length).replace(/\/$/, '')}`)
    .filter((sitePath) => !portal.isHosted || references.some((one) => one.path === sitePath))
    .filter((sitePath) => !ofEntries.has(sitePath) && isFile(htmlFile(outDir, sitePath)))
    .map((sitePath) => ({
      path: sitePath,
      reference: references.find((one) => one.path === sitePath),
      ...readPage(htmlOf(sitePath), modelOf),
    }));
  rmSync(path.join(outDir, modelFolder), { recursive: true, force: true });
  return pages;
}
