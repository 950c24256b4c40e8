import type { ElementContent } from 'hast';
import type { BlockContent } from 'mdast';
import { element, text } from '../../core/pages/html';
import type { PageSource } from '../../core/pages/readPage';
import type { PlacedEntry } from '../../core/products/files/referencePages';
import { abridged } from './abridged';
import { modelCopy } from './modelCopy';
import { simplify } from './simplify';
import { fromHtml, toMarkdown } from './toMarkdown';

/** A built page as Markdown. `notices` are sentences to stand under the title. */
export function copyPage(page: PageSource, url: string, notices: string[] = []): string {
  const { title, description, article = page.main } = page;
  const content = article
    ? simplify(article.children, url, (model) => toMarkdown(modelCopy(model, url)))
    : [element('p', [text(description)])];
  const heading = takeHeading(content) ?? element('h1', [text(title)]);
  return write(fromHtml([heading, ...content]), url, notices);
}

/** One operation, event or object. `url` is the page that shows it, with its anchor if it has one. */
export function copyEntry(
  { entry, appendix, hasPage }: PlacedEntry,
  url: string,
  notices: string[],
): string {
  const model = { entry: hasPage ? abridged(entry) : entry, appendix };
  return write(modelCopy(model, url), url, notices);
}

/** The first block is the title. */
function write(blocks: BlockContent[], url: string, notices: string[]): string {
  const source = element('p', [text(`Source: ${url}`)]);
  const quotes = notices.map((notice) => element('blockquote', [text(notice)]));
  return toMarkdown(blocks.toSpliced(1, 0, ...fromHtml([source, ...quotes])));
}

/** Removes the title from wherever the page's design put it. */
function takeHeading(nodes: ElementContent[]): ElementContent | undefined {
  for (const [index, node] of nodes.entries()) {
    if (node.type !== 'element') continue;
    const heading = node.tagName === 'h1' ? nodes.splice(index, 1)[0] : takeHeading(node.children);
    if (heading) return heading;
  }
  return undefined;
}
