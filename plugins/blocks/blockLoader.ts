import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import path from 'node:path';
import type { LoaderContext } from '@rspack/core';
import { InputError } from '../../core/problems/InputError';
import { projectRoot } from '../../scripts/command/runCommand';
import { readAddress } from '../../core/settings/readAddress';
import type { Page } from './block';
import { renderBlock, type StaticBlock } from './renderBlock';
import { withParserBreaks } from './withParserBreaks';

/** A larger block stays out of the page's JavaScript, and is fetched when the router needs it. */
const mostInlineBytes = 12_000;

const runtime = JSON.stringify(path.join(projectRoot, 'src/blocks/createBlock.tsx'));

/** The client and server builds ask for each block once each; the second gets the first's work. */
const firstRenders = new Map<string, { block: Promise<StaticBlock>; paths: string[] }>();

/** Generates the module behind one use of a block. */
export async function blockLoader(this: LoaderContext<{ use: string }>): Promise<string> {
  const { use } = this.getOptions();
  const key = `${this.resourcePath} ${use}`;
  const render = firstRenders.get(key) ?? startRender(use, this.resourcePath);
  if (!firstRenders.delete(key) && this.mode === 'production') firstRenders.set(key, render);

  try {
    const block = await render.block;
    return this._compiler.name === 'server' ? serverModule(block) : clientModule(block, this);
  } catch (error) {
    throw error instanceof InputError
      ? Object.assign(error, { hideStack: true, stack: '' })
      : error;
  } finally {
    for (const file of render.paths) {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats) this.addMissingDependency(file);
      else if (stats.isDirectory()) this.addContextDependency(file);
      else this.addDependency(file);
    }
  }
}

function startRender(use: string, file: string): { block: Promise<StaticBlock>; paths: string[] } {
  const paths: string[] = [];
  const page: Page = { file, siteDir: projectRoot, dependOn: (more) => void paths.push(...more) };
  const parsed = JSON.parse(Buffer.from(use, 'base64url').toString());
  return { block: renderBlock(parsed, page, readAddress(process.env).baseUrl), paths };
}

const idOf = (html: string): string => createHash('sha256').update(html).digest('hex').slice(0, 12);

function moduleOf({ toc }: StaticBlock, content: string): string {
  return `import { createBlock, loadBlock } from ${runtime};
export const toc = ${JSON.stringify(toc)};
export default createBlock(${content});`;
}

function serverModule(block: StaticBlock): string {
  const { html, anchors, links } = block;
  return moduleOf(
    block,
    JSON.stringify({ id: idOf(html), html: withParserBreaks(html), anchors, links }),
  );
}

function clientModule(block: StaticBlock, loader: Pick<LoaderContext, 'emitFile'>): string {
  const { html } = block;
  const id = idOf(html);
  if (html.length <= mostInlineBytes) return moduleOf(block, JSON.stringify({ id, html }));
  const asset = `assets/blocks/${id}.txt`;
  loader.emitFile(asset, html);
  // The await makes the router wait for the HTML, as it does for the page's own code.
  return moduleOf(block, `await loadBlock("${id}", __webpack_public_path__ + "${asset}")`);
}
