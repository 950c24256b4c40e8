import RandExp from 'randexp';
import { every, type Parts } from '../collectParts';
import { matchesPattern } from '../matchesPattern';
import { regExpOf } from '../regExpOf';
import { believableTexts } from './believable';
import { longestExample, rangeOf } from './draft';
import { formats } from './formats';
import type { Subject } from './subject';

const longestText = 10_000;
const patternTries = 300;

/** Texts that keep to the lengths, patterns and format, or else one that comes close. */
export function* stringsFor(parts: Parts, subject: Subject): Generator<string> {
  const [fewest, most] = rangeOf(parts, 'Length');
  if (fewest > longestText) return yield 'example';
  const patterns = every(parts, 'pattern').map(String);
  const names = [...every(parts, 'format'), ...every(parts, 'contentEncoding')];
  const format = names.map((name) => formats.get(name)).findLast(Boolean);
  const isAllowed = (text: string): boolean => {
    const { length } = [...text];
    return length >= fewest && length <= most && patterns.every((one) => matchesPattern(one, text));
  };

  const usual = believableTexts(subject, parts, format?.[0]);
  yield* usual.filter(isAllowed);
  if (!format) yield* words(fewest, most).filter(isAllowed);
  if (format) {
    const [, others] = format;
    for (const text of matching(others, fewest, most))
      if (others.test(text) && isAllowed(text)) yield text;
  }
  for (const pattern of patterns.flatMap((one) => regExpOf(one) ?? [])) {
    for (const text of matching(pattern, fewest, most)) if (isAllowed(text)) yield text;
  }
  yield usual.at(-1) ?? '';
}

function words(fewest: number, most: number): string[] {
  const word = 'example'.padEnd(fewest, 'example').slice(0, most);
  const others = [...'123456789abcdefghijklmnopqrstuvwxyz'].map(
    (last) => word.slice(0, most - 1) + last,
  );
  return [word, ...others, word.slice(0, fewest), word.padEnd(Math.min(most, 40), 'example')];
}

/** Makes the same texts each time, and gives up on a pattern that asks for too long a one. */
class SeededRandExp extends RandExp {
  /** How far past the first choice a choice may go. */
  reach = 0;
  stepsLeft = 0;
  private seed = 1;

  override randInt(from: number, to: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return from + (this.seed % (Math.min(to - from, this.reach) + 1));
  }

  override _gen(...step: Parameters<RandExp['_gen']>): string {
    return --this.stepsLeft < 0 ? '' : super._gen(...step);
  }
}

/** Guesses at a pattern, from its shortest form on. Lookarounds are met by chance alone. */
function* matching(pattern: RegExp, fewest: number, most: number): Generator<string> {
  let maker: SeededRandExp;
  try {
    maker = new SeededRandExp(withoutUnicodeClasses(pattern.source));
  } catch {
    return;
  }
  maker.stepsLeft = longestExample;
  for (let attempt = 0; attempt < patternTries; attempt++) {
    maker.reach = attempt < 2 ? attempt : attempt % 3 === 0 ? 9 : Infinity;
    maker.max = attempt % 2 === 0 ? 8 : Math.min(most, 2 * fewest + 8);
    const text = maker.gen();
    if (maker.stepsLeft < 0) return;
    // A text may grow past an open end, or by one of its own characters.
    yield* [text, `${text}${attempt}`];
    if (text.length < fewest) {
      const at = attempt % Math.max(1, text.length);
      const filler = (text[at] ?? 'a').repeat(fewest - text.length);
      yield* [text + filler, text.slice(0, at) + filler + text.slice(at)];
    }
  }
}

/** The library does not know `\p{…}`, so ASCII characters of the class stand in for it. */
function withoutUnicodeClasses(source: string): string {
  const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const membersOf = (escape: string): string => {
    const inClass = new RegExp(escape, 'u');
    const members = [...ascii, ...'éЖ中α'].filter((character) => inClass.test(character));
    return members.join('').replace(/[\\\][^-]/g, '\\$&');
  };
  const unicodeClass = /\\[pP]\{[^}]+\}/g;
  return source
    .replace(/\\.|\[(?:\\.|[^\]\\])*\]/gs, (set) => set.replace(unicodeClass, membersOf))
    .replace(unicodeClass, (escape) => `[${membersOf(escape)}]`);
}
