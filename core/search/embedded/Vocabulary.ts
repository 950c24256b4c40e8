import SearchableMap from 'minisearch/SearchableMap';
import { namesIn, partsOf, stem, wordsOf } from '../words';
import type { Thesaurus } from './english';
import { verbs } from './intent';

/** Every word of the index as written, to complete and correct what a reader types. */
export class Vocabulary {
  private readonly stemsByWord = new SearchableMap<string>();
  private readonly stemsByName = new Map<string, string[]>();
  private readonly stems = new Set<string>();
  /** Words as opposed to whole names such as `startDate`. */
  private readonly plainWords = new Set<string>();

  constructor(readonly thesaurus: Thesaurus) {
    // A reader may mistype a synonym that no page uses, and a verb is no slip for a page's word.
    [...thesaurus.words, ...verbs.keys()].forEach((word) => this.learnName(word));
  }

  /** The stems to index for a text. Its words are remembered. */
  learn = (text: string): string[] => {
    const stems = namesIn(text).flatMap((name) => this.stemsOf(name));
    const phrases = stems.flatMap((_, at) => this.thesaurus.phraseAt(stems, at)?.word ?? []);
    return [...stems, ...phrases.flatMap((word) => this.stemsOf(word))];
  };

  private stemsOf(name: string): string[] {
    return this.stemsByName.get(name) ?? this.learnName(name);
  }

  private learnName(name: string): string[] {
    const stems = wordsOf(name).map((word) => {
      const root = stem(word);
      this.stemsByWord.set(word, root);
      this.stems.add(root);
      return root;
    });
    partsOf(name).forEach((part) => this.plainWords.add(part));
    this.stemsByName.set(name, stems);
    return stems;
  }

  knows(word: string): boolean {
    return this.stems.has(stem(word));
  }

  /** The stems of the shortest words that begin with `start`. */
  completions(start: string): string[] {
    const words = [...this.stemsByWord.atPrefix(start)].sort(([a], [b]) => a.length - b.length);
    return [...new Set(words.map(([, root]) => root))].slice(0, 12);
  }

  beginsPlainWord(start: string): boolean {
    return [...this.stemsByWord.atPrefix(start).keys()].some((word) => this.plainWords.has(word));
  }

  /** The nearest words. Two swapped letters count as one slip; numbers have none. */
  nearest(word: string): string[] {
    if (word.length < 4 || /^\d+$/.test(word)) return [];
    const within = (slips: number): string[] => [...this.stemsByWord.fuzzyGet(word, slips).keys()];
    const swaps = [...word.slice(1)].map(
      (letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2),
    );
    const near = [...within(1), ...swaps.filter((swap) => this.knows(swap))];
    return near.length > 0 || word.length < 7 ? near : within(2);
  }

  corrections(word: string): string[] {
    return [...new Set(this.nearest(word).map(stem))];
  }
}
