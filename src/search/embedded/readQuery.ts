import { namesIn, partsOf, squash, stem } from '../words';
import { fillers, synonyms } from './english';
import type { Vocabulary } from './Vocabulary';

/** One word of a query: the stems that can stand for it, each with how surely it does. */
export type Term = Map<string, number>;

export interface Query {
  terms: Term[];
  /** The stems of names that several of its words make up, such as `accessToken`. */
  compounds: string[];
}

const certainty = { completion: 0.8, furtherCompletion: 0.3, correction: 0.8, synonym: 0.6 };

const stemmedSynonyms = synonyms.map((group) => group.map(stem));

export function readQuery(text: string, vocabulary: Vocabulary): Query {
  const names = namesIn(text);
  const all = names.flatMap((name) => {
    const parts = partsOf(name);
    // Stray capitals cut a word where it has no joint.
    const isMiscut =
      parts.some((part) => !vocabulary.knows(part)) && vocabulary.knows(squash(name));
    return isMiscut ? [squash(name)] : parts;
  });
  const telling = all.filter((word) => !fillers.has(word));
  const words = (telling.length > 0 ? telling : all).flatMap((word) => unglue(word, vocabulary));
  const runs = all.flatMap((_, at) => [2, 3].map((length) => all.slice(at, at + length)));
  const joined = [...names.map(partsOf), ...runs].filter((run) => run.length > 1);
  return {
    terms: [...new Set(words)].map((word) => termOf(word, word === all.at(-1), vocabulary)),
    compounds: [...new Set(joined.map((run) => run.join('')))]
      .filter((name) => vocabulary.knows(name))
      .map(stem),
  };
}

function termOf(word: string, isLast: boolean, vocabulary: Vocabulary): Term {
  const term: Term = new Map();
  const offer = (stems: string[], weight: number): void =>
    stems.forEach((root) => term.set(root, Math.max(weight, term.get(root) ?? 0)));
  const related = stemmedSynonyms.filter((group) => group.includes(stem(word))).flat();
  offer(related, certainty.synonym);
  if (vocabulary.knows(word)) {
    offer([stem(word)], 1);
    if (isLast && word.length > 2) offer(vocabulary.completions(word), certainty.furtherCompletion);
  } else {
    const completions = vocabulary.completions(word);
    offer(completions, certainty.completion);
    if (term.size === 0) offer(vocabulary.corrections(word), certainty.correction);
  }
  return term;
}

/** Reads `ratelimit` as two words, when the index has both but nothing like the whole. */
function unglue(word: string, vocabulary: Vocabulary): string[] {
  const isClear =
    vocabulary.knows(word) ||
    /\d/.test(word) ||
    vocabulary.completions(word).length + vocabulary.corrections(word).length > 0;
  for (let cut = 3; !isClear && cut <= word.length - 3; cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)];
    if (halves.every((half) => vocabulary.knows(half))) return halves;
  }
  return [word];
}
