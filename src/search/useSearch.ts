import { useEffect, useState } from 'react';
import type { Answer } from '../../core/search/answer';
import { debounceTime } from './timing';

export interface Found extends Answer {
  /** Whether the index is known to hold a word or name. */
  isOnSite: (name: string) => boolean;
}

export type Finder = (query: string, signal: AbortSignal) => Promise<Found>;

export interface SearchState {
  status: 'initial' | 'loading' | 'loaded' | 'error';
  /** The last answer and its query. It stays on show while the next one loads. */
  shown?: Found & { query: string };
}

interface Outcome {
  query: string;
  searcher: Finder;
  answer?: Found;
}

/** Searches once typing pauses. A new query or searcher drops the answer to the one before. */
export function useSearch(query: string, searcher: Finder): SearchState {
  const [outcome, setOutcome] = useState<Outcome>();
  if (!query && outcome) setOutcome(undefined);

  useEffect(() => {
    if (!query) return;
    const request = new AbortController();
    async function search(): Promise<void> {
      const answer = await searcher(query, request.signal).catch(() => undefined);
      if (request.signal.aborted) return;
      setOutcome({ query, searcher, answer });
      answer?.more?.then(search, () => {
        // The rest of the index failed to come, so this answer stands.
        if (request.signal.aborted) return;
        setOutcome({ query, searcher, answer: { ...answer, more: undefined } });
      });
    }
    const timer = setTimeout(search, debounceTime);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [query, searcher]);

  if (!query) return { status: 'initial' };
  if (outcome?.searcher !== searcher) return { status: 'loading' };
  const shown = outcome.answer && { ...outcome.answer, query: outcome.query };
  if (outcome.query !== query) return { status: 'loading', shown };
  return { status: shown ? 'loaded' : 'error', shown };
}
