import { namePattern, partsOf, stem } from '../words';
import type { Vocabulary } from './Vocabulary';

const sharedStart = (a: string, b: string): number =>
  [...`${a} `].findIndex((letter, at) => letter !== b[at]);

/** Writes out each mistyped word that has one clear meaning, so that it ranks as the right one does. */
export function correctQuery(text: string, vocabulary: Vocabulary): string {
  return text.replace(namePattern, (name) => {
    const [word = '', ...more] = partsOf(name);
    // Alone, "startd" is the start of `startDate`. Among other words it is a slip for "started".
    const isUnfinished =
      name === text.trim()
        ? vocabulary.completions(word).length > 0
        : vocabulary.beginsPlainWord(word);
    if (more.length > 0 || vocabulary.knows(word) || isUnfinished) return name;
    // People rarely slip early in a word, and leave a letter out more often than they add one.
    const [best, ...others] = vocabulary
      .nearest(word)
      .sort((a, b) => sharedStart(word, b) - sharedStart(word, a) || b.length - a.length);
    const isRival = (other: string): boolean =>
      stem(other) !== stem(best ?? '') &&
      sharedStart(word, other) === sharedStart(word, best ?? '');
    return best && !others.some(isRival) ? best : name;
  });
}
