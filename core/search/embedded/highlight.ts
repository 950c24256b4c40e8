import type { Marked } from '../answer';
import { fold, namePattern, partPattern, squash, stem } from '../words';

type Range = [start: number, end: number, root: string];

const snippetLength = 150;
const leadIn = 36;

function findMatches(text: string, stems: Set<string>): Range[] {
  return [...text.matchAll(namePattern)].flatMap(({ 0: name, index }): Range[] => {
    const whole = stem(squash(name));
    if (stems.has(whole)) return [[index, index + name.length, whole]];
    return [...name.matchAll(partPattern)]
      .map(({ 0: part, index: at }): Range => [
        index + at,
        index + at + part.length,
        stem(fold(part)),
      ])
      .filter(([, , root]) => stems.has(root));
  });
}

export function mark(text: string, stems: Set<string>): Marked {
  const cuts = [0, ...findMatches(text, stems).flatMap(([start, end]) => [start, end])];
  return cuts.map((cut, position) => text.slice(cut, cuts[position + 1]));
}

/** The stretch of any of `texts` that holds the most different matches; the earliest wins a tie. */
export function snippetOf(texts: string[], stems: Set<string>): Marked {
  let best = { text: texts[0] ?? '', start: 0, count: 0 };
  for (const text of texts) {
    const matches = findMatches(text, stems);
    matches.forEach(([start], position) => {
      const near = matches
        .slice(position, position + 20)
        .filter(([, end]) => end <= start + snippetLength - leadIn);
      const count = new Set(near.map(([, , root]) => root)).size;
      if (count > best.count) best = { text, start, count };
    });
  }
  const { text, start } = best;
  const from =
    start <= leadIn ? 0 : Math.min(start, text.indexOf(' ', start - leadIn) + 1 || start);
  const space = text.indexOf(' ', from + snippetLength);
  const to = Math.min(space < 0 ? text.length : space, from + snippetLength * 2);
  return mark(
    `${from > 0 ? '… ' : ''}${text.slice(from, to)}${to < text.length ? ' …' : ''}`,
    stems,
  );
}
