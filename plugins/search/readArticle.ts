import { load } from 'cheerio/slim';

/** The little of the parser's tree that extraction reads. */
export interface HtmlNode {
  type: string;
  name?: string;
  data?: string;
  attribs?: Record<string, string>;
  children?: HtmlNode[];
}

const inline = new Set('a abbr b code em i kbd mark s span strong sub sup time wbr'.split(' '));
const neverText = new Set('button script select style svg template'.split(' '));

/** A built page's `main article`, if it has one. */
export function readArticle(html: string): HtmlNode | undefined {
  const [start, end] = [html.indexOf('<main'), html.lastIndexOf('</main>')];
  if (start < 0) return undefined;
  const main = html
    .slice(start, end)
    // Highlighting makes up most of a reference's elements, and none of its words.
    .replace(/<pre[ >].*?<\/pre>/gs, (code) => code.replace(/<\/?span[^>]*>/g, ''))
    // The minifier drops end tags. This parser is three times as fast as the standard one, but
    // does not know that a new item, cell or row also ends the paragraph inside the last.
    .replace(/<(li|dt|dd|td|th|tr)[ >]/g, '</p>$&');
  return load(main)('main article')[0];
}

/** What the sidebar calls the page. */
export function readSidebarLabel(html: string): string | undefined {
  const sidebar = /<nav[^>]* aria-label="?Pages\b.*?<\/nav>/s.exec(html)?.[0] ?? '';
  const link = /<a[^>]* aria-current="?page\b.*?<\/a>/s.exec(sidebar)?.[0];
  return link && tidy(load(link).text());
}

export function hasClass(node: HtmlNode, name: string): boolean {
  return node.attribs?.class?.split(' ').includes(name) ?? false;
}

export function isLeftOut({ name = '', attribs = {} }: HtmlNode): boolean {
  return neverText.has(name) || 'data-chrome' in attribs || attribs['data-search'] === 'off';
}

export function isInline({ name = '' }: HtmlNode): boolean {
  return inline.has(name);
}

export function rawText(node: HtmlNode): string {
  if (node.type === 'text') return node.data ?? '';
  return isLeftOut(node) ? '' : (node.children ?? []).map(rawText).join('');
}

export function tidy(text: string): string {
  return text.replace(/[\s\u200b]+/g, ' ').trim();
}

export function textOf(node: HtmlNode | undefined): string {
  return node ? tidy(rawText(node)) : '';
}
