// Two cuts that are made on the text, because parsing what they remove would be most of the work.

/** Most of a reference page's elements are the coloured tokens of its samples. */
export function withoutHighlighting(html: string): string {
  return html.replace(/<pre\b.*?<\/pre>/gs, (pre) => pre.replace(/<\/?span\b[^>]*>/g, ''));
}

/** Most operations share their error responses. The first stays whole and the rest point to it. */
export function withoutRepeatedResponses(html: string): string {
  const firstIds = new Map<string, string>();
  let [result, copiedTo] = ['', 0];
  for (const { id, start, end } of responseFolds(html)) {
    const fold = html.slice(start, end);
    if (!fold.includes('<ul')) continue;
    const content = fold.replaceAll(id, '').replaceAll('<script></script>', '');
    const firstId = firstIds.get(content);
    if (!firstId) {
      firstIds.set(content, id);
      continue;
    }
    const pointer = `<p>See <a href="#${firstId}">the same response above</a>.</p>`;
    const captionEnd = fold.indexOf('</summary>') + '</summary>'.length;
    result += html.slice(copiedTo, start + captionEnd) + pointer;
    copiedTo = end;
  }
  return result + html.slice(copiedTo);
}

function* responseFolds(html: string): Generator<{ id: string; start: number; end: number }> {
  const open: { id: string | undefined; start: number }[] = [];
  for (const { 0: tag, index } of html.matchAll(/<\/?details\b[^>]*>/g)) {
    if (!tag.startsWith('</')) {
      const id = / class="?response\b/.test(tag) ? / id="?([^\s">]+)/.exec(tag)?.[1] : undefined;
      open.push({ id, start: index });
      continue;
    }
    const { id, start = 0 } = open.pop() ?? {};
    if (id) yield { id, start, end: index };
  }
}
