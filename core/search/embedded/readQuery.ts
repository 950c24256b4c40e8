import { namesIn, partsOf, squash, stem } from '../words';
import { fillers } from './english';
import { asksForReason, taskOf, type Task } from './intent';
import type { Vocabulary } from './Vocabulary';

/** One word of a query: the stems that can stand for it, each with how surely it does. */
export type Term = Map<string, number>;

export interface Query {
  terms: Term[];
  /** The stems of names that several of its words make up, such as `accessToken`. */
  compounds: string[];
  /** The stem of the whole query, when that is one known name such as `createHmac`. */
  identifier?: string;
  /** A task or a question, as opposed to a name or two. */
  isProse: boolean;
  /** It asks why or when, which no operation answers. */
  wantsReason: boolean;
  task?: Task;
}

const certainty = { guess: 0.8, furtherCompletion: 0.5, synonym: 0.6 };

export function readQuery(text: string, vocabulary: Vocabulary): Query {
  const names = namesIn(text);
  const all = names.flatMap((name) => {
    const parts = partsOf(name);
    // Stray capitals cut a word where it has no joint.
    const isMiscut =
      parts.some((part) => !vocabulary.knows(part)) && vocabulary.knows(squash(name));
    return isMiscut ? [squash(name)] : parts;
  });
  const telling = joinPhrases(all, vocabulary).filter((word) => !fillers.has(word));
  const words = (telling.length > 0 ? telling : all).flatMap((word) => unglue(word, vocabulary));
  const runs = all.flatMap((_, at) => [2, 3].map((length) => all.slice(at, at + length)));
  const joined = [...names.map(partsOf), ...runs].filter((run) => run.length > 1);
  const whole = squash(text);
  const isPhrase = words[0] === whole;
  const isIdentifier = names.length === 1 && all.length > 1 && !isPhrase && vocabulary.knows(whole);
  return {
    terms: [...new Set(words)].map((word) =>
      isIdentifier ? new Map([[stem(word), 1]]) : termOf(word, word === words.at(-1), vocabulary),
    ),
    identifier: isIdentifier ? stem(whole) : undefined,
    compounds: [...new Set(joined.map((run) => run.join('')))]
      .filter((name) => vocabulary.knows(name))
      .map(stem),
    isProse: names.length > 2 && !text.includes('/'),
    wantsReason: asksForReason(text),
    task: taskOf(text),
  };
}

function joinPhrases(words: string[], { thesaurus }: Vocabulary): string[] {
  const stems = words.map(stem);
  const joined: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const phrase = thesaurus.phraseAt(stems, at);
    joined.push(phrase?.word ?? words[at] ?? '');
    at += (phrase?.parts.length ?? 1) - 1;
  }
  return joined;
}

function termOf(word: string, isLast: boolean, vocabulary: Vocabulary): Term {
  const term: Term = new Map();
  const offer = (stems: string[], weight: number): void =>
    stems.forEach((root) => term.set(root, Math.max(weight, term.get(root) ?? 0)));
  const isKnown = vocabulary.knows(word);
  const completions = !isKnown || (isLast && word.length > 2) ? vocabulary.completions(word) : [];
  const meant = isKnown
    ? [stem(word)]
    : completions.length > 0
      ? completions
      : vocabulary.corrections(word);
  const sureness = isKnown ? 1 : certainty.guess;
  offer(meant, sureness);
  offer(completions, certainty.furtherCompletion);
  if (meant.length <= 2)
    offer(meant.flatMap(vocabulary.thesaurus.synonymsOf), sureness * certainty.synonym);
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
