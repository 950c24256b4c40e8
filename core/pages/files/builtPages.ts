import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Props } from '@docusaurus/types';
import { isFile } from '../../files/tree';
import type { Reference } from '../../openapi/reference/model';
import { blockModelFile, modelFolder } from '../blockFiles';
import { readPage, type PageSource } from '../readPage';

export type Build = Pick<Props, 'outDir' | 'baseUrl' | 'routesPaths'>;

export interface BuiltPage extends PageSource {
  /** Without the site's base path. */
  path: string;
}

const pagesByBuild = new WeakMap<Build['routesPaths'], BuiltPage[]>();

/** Every page of a finished build. The first plugin to ask reads them for all. */
export function builtPages(build: Build): BuiltPage[] {
  const pages = pagesByBuild.get(build.routesPaths) ?? readPages(build);
  pagesByBuild.set(build.routesPaths, pages);
  return pages;
}

export function htmlFile(outDir: string, sitePath: string): string {
  return path.join(outDir, sitePath === '/' ? 'index.html' : `${sitePath}.html`);
}

function readPages({ outDir, baseUrl, routesPaths }: Build): BuiltPage[] {
  function modelOf(block: string): Reference | undefined {
    const file = path.join(outDir, blockModelFile(block));
    return isFile(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  }
  const pages = [...new Set(routesPaths)]
    .map((route) => `/${route.slice(baseUrl.length)}`)
    .filter((sitePath) => isFile(htmlFile(outDir, sitePath)))
    .map((sitePath) => ({
      path: sitePath,
      ...readPage(readFileSync(htmlFile(outDir, sitePath), 'utf8'), modelOf),
    }));
  rmSync(path.join(outDir, modelFolder), { recursive: true, force: true });
  return pages;
}
