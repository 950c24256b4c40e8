import { distance } from 'fastest-levenshtein';

/** The candidate with the fewest edits from `name`, whatever its letter case. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const edits = (candidate: string): number =>
    distance(name.toLowerCase(), candidate.toLowerCase());
  return [...candidates].sort((a, b) => edits(a) - edits(b))[0];
}

/** A sentence to append to an error, or nothing when there is no candidate. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const best = nearest(name, candidates);
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
