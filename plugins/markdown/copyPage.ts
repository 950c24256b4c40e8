import type { ElementContent } from 'hast';
import { select } from 'hast-util-select';
import { loadConverters } from './converters';
import { element, text, textOf } from './elements';
import { simplify } from './simplify';
import { withoutHighlighting, withoutRepeatedResponses } from './trimHtml';

export interface PageCopy {
  title: string;
  description: string;
  markdown: string;
}

const converters = loadConverters();

/** A built page as Markdown. `notice` is a sentence to stand under the title. */
export async function copyPage(html: string, url: string, notice?: string): Promise<PageCopy> {
  const { parseHtml, toMarkdown } = await converters;
  const page = parseHtml(withoutRepeatedResponses(withoutHighlighting(html)));
  const head = select('head', page);
  const title = textOf(select('title', head)).replace(/ \| [^|]*$/, '');
  const description = String(select('meta[name=description]', head)?.properties.content ?? '');

  const article = select('main article', page) ?? select('main', page);
  const content = article ? simplify(article.children, url) : [element('p', [text(description)])];
  const heading = takeHeading(content) ?? element('h1', [text(title)]);
  const source = element('p', [text(`Source: ${url}`)]);
  const notices = notice ? [element('blockquote', [text(notice)])] : [];
  return { title, description, markdown: toMarkdown([heading, source, ...notices, ...content]) };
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
