import { markdownPath } from '../../../core/products/addresses';
import type { Site } from './Site';

export const mostCharacters = 20_000;

/** The copies of the entries that an anchor could lie in, the narrowest first. */
function entryFilesFor(page: string, anchor: string): string[] {
  // An entry's anchor is the start of its fields' anchors, and may itself hold the separator.
  const parts = anchor
    .split('--')
    .filter((part) => /^[\w%-]+$/.test(part))
    .slice(0, 3);
  return parts
    .map((_, at) => markdownPath(`${page.replace(/\/$/, '')}/${parts.slice(0, at + 1).join('--')}`))
    .toReversed();
}

/** A page as Markdown, or only the operation, event or section that its anchor lies in. */
export async function readPage(site: Site, url: string, offset = 0): Promise<string> {
  const { path, anchor } = site.locate(url);
  const isFile = /\.(txt|json|yaml)$/.test(path);
  const page = path.replace(/(\/index)?\.(md|html)$/, '') || '/';
  // These are guesses, and some hosts answer a missing file with 403 or with a page.
  const guess = (file: string, isPage = false): Promise<string | undefined> =>
    site.read(file, isPage).catch(() => undefined);

  for (const file of isFile ? [] : entryFilesFor(page, anchor)) {
    const entry = await guess(file);
    if (entry !== undefined) return partOf(entry, offset);
  }
  const text = await site.read(isFile ? path : markdownPath(page));
  if (text === undefined)
    throw new Error(`There is no page at ${url}. Find its address with search_docs.`);
  const html = anchor && !isFile ? await guess(page, true) : undefined;
  return partOf((html && sectionOf(text, html, anchor)) || text, offset);
}

const lettersOf = (heading: string): string =>
  heading.replace(/<[^>]*>|&#?\w+;|\]\([^)]*\)|[^\p{L}\p{N}]/gu, '');

/** A copy has no anchors, so the page's HTML says under which heading one lies. */
function sectionOf(markdown: string, html: string, anchor: string): string | undefined {
  const id = [...html.matchAll(/\sid="?([^"\s>]+)/g)].find(
    ([, name = '']) => name === anchor || encodeURI(name) === anchor,
  );
  const above = [...html.matchAll(/<h([2-6])\b.*?<\/h\1>/gs)]
    .filter(({ index }) => id && index < id.index)
    .map(([heading]) => lettersOf(heading));
  const wanted = above.at(-1);
  const headings = [...markdown.matchAll(/^(`{3,}).*?^\1|^(#{2,6}) ([^\n]*)/gms)].filter(
    ([, fence]) => !fence,
  );
  const start = headings.filter(([, , , title = '']) => lettersOf(title) === wanted)[
    above.filter((one) => one === wanted).length - 1
  ];
  if (!start) return undefined;
  const depthOf = ([, , marks = '']: RegExpExecArray): number => marks.length;
  const end = headings.find((one) => one.index > start.index && depthOf(one) <= depthOf(start));
  return `${markdown.slice(start.index, end?.index).trim()}\n\n[One section. For the whole page, leave out the anchor.]`;
}

function partOf(text: string, offset: number): string {
  if (offset > 0 && offset >= text.length)
    throw new Error(`The page has only ${text.length} characters.`);
  const limit = offset + mostCharacters;
  if (text.length <= limit) return text.slice(offset);
  const lineEnd = text.lastIndexOf('\n', limit) + 1;
  const end = lineEnd > offset ? lineEnd : limit;
  return `${text.slice(offset, end)}\n[Characters ${offset} to ${end} of ${text.length}. For more, ask again with offset ${end}.]`;
}
