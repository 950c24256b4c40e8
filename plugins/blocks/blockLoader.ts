import { statSync } from 'node:fs';
import type { LoaderContext } from '@rspack/core';
import { stringifyJson } from '../../core/openapi/contract/json';
import { blockHtmlFile, blockModelFile } from '../../core/pages/blockFiles';
import { withParserBreaks } from '../../core/pages/withParserBreaks';
import { reportProblem } from '../../core/problems/collectProblems';
import { InputError } from '../../core/problems/InputError';
import type { Page } from './block';
import { renderBlock } from './renderBlock';
import { filesOf, type StaticBlock } from './staticBlock';

type Loader = LoaderContext<{ use: string }>;

/** A larger block stays out of the page's JavaScript, and is fetched when the router needs it. */
const mostInlineBytes = 1_000;

const emptyBlock: StaticBlock = { id: '', html: '', toc: [], anchors: [], links: [] };

/** Returns the function that generates the module behind one use of a block. */
export function blockLoader(
  site: Pick<Page, 'portal' | 'baseUrl'>,
): (loader: Loader, isServer: boolean) => Promise<string> {
  // The client and server builds ask for each block once each. The second gets the first's work.
  const firstRenders = new Map<string, ReturnType<typeof startRender>>();

  function startRender(
    use: string,
    file: string,
  ): { block: Promise<StaticBlock>; paths: string[] } {
    const paths: string[] = [];
    const page: Page = { ...site, file, dependOn: (more) => void paths.push(...more) };
    return {
      block: renderBlock(JSON.parse(Buffer.from(use, 'base64url').toString()), page),
      paths,
    };
  }

  return async (loader, isServer) => {
    const { use } = loader.getOptions();
    const key = `${loader.resourcePath} ${use}`;
    const render = firstRenders.get(key) ?? startRender(use, loader.resourcePath);
    if (!firstRenders.delete(key) && loader.mode === 'production') firstRenders.set(key, render);
    try {
      const block = await render.block.catch((error: unknown) => leaveOut(error, loader));
      return isServer ? serverModule(block) : clientModule(block, loader);
    } catch (error) {
      throw error instanceof InputError
        ? Object.assign(error, { hideStack: true, stack: '' })
        : error;
    } finally {
      render.paths.forEach((file) => dependOn(file, loader));
    }
  };
}

/** The build goes on without a wrong block, so that it can list every mistake at its end. */
function leaveOut(error: unknown, loader: Loader): StaticBlock {
  if (!(error instanceof InputError)) throw error;
  loader.cacheable(false);
  reportProblem(error.message);
  return emptyBlock;
}

function dependOn(file: string, loader: Loader): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) loader.addMissingDependency(file);
  else if (stats.isDirectory()) loader.addContextDependency(file);
  else loader.addDependency(file);
}

function moduleOf({ toc, choices, entryList }: StaticBlock, content: string): string {
  return `import { createBlock, loadBlock } from '@portal/src/blocks/createBlock';
export const toc = ${JSON.stringify(toc)};
export default createBlock(${content}, ${JSON.stringify({ choices, entryList })});`;
}

function serverModule(block: StaticBlock): string {
  const { id, html, anchors, links } = block;
  return moduleOf(block, JSON.stringify({ id, html: withParserBreaks(html), anchors, links }));
}

function clientModule(block: StaticBlock, loader: Loader): string {
  const { id, html, model } = block;
  // An emitted file is cached with its module, so a warm build has the model too.
  if (model) loader.emitFile(blockModelFile(id), stringifyJson(model));
  for (const [name, text] of filesOf(block)) loader.emitFile(name, text);
  if (html.length <= mostInlineBytes) return moduleOf(block, JSON.stringify({ id, html }));
  loader.emitFile(blockHtmlFile(id), html);
  // The await makes the router wait for the HTML, as it does for the page's own code.
  return moduleOf(
    block,
    `await loadBlock("${id}", __webpack_public_path__ + "${blockHtmlFile(id)}")`,
  );
}
