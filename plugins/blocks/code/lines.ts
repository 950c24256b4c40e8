export interface MarkedCode {
  code: string;
  /** Counted from 1. */
  marked: Set<number>;
}

/** Docusaurus's comments, in the syntax of any language that it knows them in. */
const magicComment =
  /^\s*(?:\/\/|#|--|;+|%+|'|rem |\{?\/\*|<!--|\(\*)\s*highlight-(next-line|start|end)\s*(?:\*\/\}?|-->|\*\))?\s*$/i;

/** Takes the highlight comments out of code. `ranges` is a fence's own list, such as "1,3-5". */
export function readMarks(given: string, ranges = ''): MarkedCode {
  const marked = new Set<number>();
  const lines: string[] = [];
  let [isInside, isNext] = [false, false];
  for (const line of given.split('\n')) {
    const directive = magicComment.exec(line)?.[1];
    if (directive === 'next-line') isNext = true;
    else if (directive) isInside = directive === 'start';
    else {
      lines.push(line);
      if (isInside || isNext) marked.add(lines.length);
      isNext = false;
    }
  }
  for (const [, from, to = from] of ranges.matchAll(/(\d+)(?:\s*(?:-|\.+)\s*(\d+))?/g)) {
    for (let line = Number(from); line <= Math.min(Number(to), lines.length); line++)
      marked.add(line);
  }
  return { code: lines.join('\n'), marked };
}

/** Gives each line of highlighted code an element. A colour that spans lines is closed and reopened. */
export function withLines(html: string, marked: Set<number>, firstLine?: number): string {
  if (marked.size === 0 && firstLine === undefined) return html;
  let open: string[] = [];
  const lines = html.split('\n').map((line, index, all) => {
    const start = open.join('');
    for (const [tag] of line.matchAll(/<span[^>]*>|<\/span>/g)) {
      open = tag === '</span>' ? open.slice(0, -1) : [...open, tag];
    }
    const number = firstLine === undefined ? '' : ` data-number="${firstLine + index}"`;
    const content =
      start + line + '</span>'.repeat(open.length) + (index < all.length - 1 ? '\n' : '');
    return `<span class="line${marked.has(index + 1) ? ' marked' : ''}"${number}>${content}</span>`;
  });
  return lines.join('');
}
