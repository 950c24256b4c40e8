import type { ElementContent } from 'hast';
import type { Root } from 'mdast';
import rehypeRemark from 'rehype-remark';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { element, text } from '../../core/pages/html';
import type { PageSource } from '../../core/pages/readPage';
import type { PlacedEntry } from '../../core/products/files/referencePages';
import { abridged } from './abridged';
import { markdownStyle } from './markdownStyle';
import { modelCopy } from './modelCopy';
import { simplify } from './simplify';

const writer = unified()
  .use(rehypeRemark)
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, markdownStyle);

/** A built page as Markdown. `notices` are sentences to stand under the title. */
export function copyPage(page: PageSource, url: string, notices: string[] = []): string {
  const { title, description, article = page.main } = page;
  const content = article ? simplify(article.children, url) : [element('p', [text(description)])];
  return write(takeHeading(content) ?? element('h1', [text(title)]), content, url, notices);
}

/** One operation, event or object. `url` is the page that shows it, with its anchor if it has one. */
export function copyEntry(
  { entry, appendix, hasPage }: PlacedEntry,
  url: string,
  notices: string[],
): string {
  const model = { entry: hasPage ? abridged(entry) : entry, appendix };
  const [heading = text(''), ...content] = simplify(modelCopy(model), url);
  return write(heading, content, url, notices);
}

function write(
  heading: ElementContent,
  content: ElementContent[],
  url: string,
  notices: string[],
): string {
  const source = element('p', [text(`Source: ${url}`)]);
  const quotes = notices.map((notice) => element('blockquote', [text(notice)]));
  const children = [heading, source, ...quotes, ...content];
  return writer.stringify(writer.runSync({ type: 'root', children }) as Root);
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
