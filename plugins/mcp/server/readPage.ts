import { markdownPath } from '../../../core/products/addresses';
import type { Site } from './Site';

export const mostCharacters = 20_000;

/** The files that could answer an address, the narrowest first. */
function candidatesFor({ path, anchor }: { path: string; anchor: string }): string[] {
  if (/\.(txt|json|yaml)$/.test(path)) return [path];
  const page = path.replace(/(\/index)?\.(md|html)$/, '') || '/';
  // An entry's anchor is the start of its fields' anchors, and may itself hold the separator.
  const parts = anchor
    .split('--')
    .filter((part) => /^[\w%-]+$/.test(part))
    .slice(0, 3);
  const entries = parts.map(
    (_, at) => `${page.replace(/\/$/, '')}/${parts.slice(0, at + 1).join('--')}`,
  );
  return [...entries.toReversed(), page].map(markdownPath);
}

/** A page as Markdown, or only the operation or event that its anchor lies in. */
export async function readPage(site: Site, url: string, offset = 0): Promise<string> {
  for (const file of candidatesFor(site.locate(url))) {
    const text = await site.read(file);
    if (text !== undefined) return partOf(text, offset);
  }
  throw new Error(`There is no page at ${url}. Find its address with search_docs.`);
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
