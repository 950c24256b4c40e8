import type { ElementContent } from 'hast';
import type { Root } from 'mdast';
import rehypeRemark from 'rehype-remark';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { element, text } from '../../core/pages/html';
import type { PageSource } from '../../core/pages/readPage';
import { markdownStyle } from './markdownStyle';
import { simplify } from './simplify';

const writer = unified()
  .use(rehypeRemark)
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, markdownStyle);

/** A built page as Markdown. `notice` is a sentence to stand under the title. */
export function copyPage(page: PageSource, url: string, notice?: string): string {
  const { title, description, article = page.main } = page;
  const content = article ? simplify(article.children, url) : [element('p', [text(description)])];
  const heading = takeHeading(content) ?? element('h1', [text(title)]);
  const source = element('p', [text(`Source: ${url}`)]);
  const notices = notice ? [element('blockquote', [text(notice)])] : [];
  const children = [heading, source, ...notices, ...content];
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
