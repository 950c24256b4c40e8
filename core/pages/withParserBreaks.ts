const bytesBetweenBreaks = 50_000;

/**
 * After its first few slices, Chrome parses the rest of a page in one task of up to half a second.
 * Any script element, even an empty one, puts it back on short slices.
 */
export function withParserBreaks(html: string): string {
  let lastBreak = 0;
  return html.replace(/<\/(details|section)>/g, (tag, _name, offset: number) => {
    if (offset - lastBreak < bytesBetweenBreaks) return tag;
    lastBreak = offset;
    return `<script></script>${tag}`;
  });
}
