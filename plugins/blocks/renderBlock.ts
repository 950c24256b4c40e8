import { renderToStaticMarkup } from 'react-dom/server';
import { displayPath } from '../../core/files/displayPath';
import { InputError } from '../../core/problems/InputError';
import type { Page, TocItem } from './block';
import { blocks } from './registry';
import type { BlockUse } from './remarkBlocks';

export interface StaticBlock {
  html: string;
  toc: TocItem[];
  /** For Docusaurus's check of links and anchors, which cannot see into static HTML. */
  anchors: string[];
  links: string[];
}

export async function renderBlock(
  { name, props, line }: BlockUse,
  page: Page,
  baseUrl: string,
): Promise<StaticBlock> {
  try {
    const block = blocks[name];
    if (!block) throw new InputError('there is no such block.');
    const { element, toc = [], elsewhere } = await block(props, page);
    // Text has its quotes escaped, so these patterns match real attributes only.
    const html = renderToStaticMarkup(element)
      .replace(/ href="#([^"]*)"/g, (link, anchor: string) => {
        const page = elsewhere?.get(anchor.split('--')[0] ?? '');
        return page ? ` href="${page}#${anchor}"` : link;
      })
      .replace(/ href="\/(?!\/)/g, () => ` href="${baseUrl}`);
    const valuesOf = (pattern: RegExp): string[] =>
      [...html.matchAll(pattern)].map(([, value = '']) => value.replaceAll('&amp;', '&'));
    const anchors = new Set(valuesOf(/ id="([^"]*)"/g));
    const links = valuesOf(/ href="((?:#|\/(?!\/))[^"]*)"/g).filter(
      (link) => !anchors.has(link.slice(1)),
    );
    return { html, toc, anchors: [...anchors], links: [...new Set(links)] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${displayPath(page.file)}:${line} <${name}>: ${error.message}`);
  }
}
