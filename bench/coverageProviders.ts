import { normalise, toRecord, type ProviderRecord } from '../core/coverage/list/normalise';
import { flagPath, setPath } from '../core/coverage/list/recordPaths';
import { fields } from '../core/coverage/fields';

const starts = 'Alder Birch Cedar Dune Ember Fern Grove Heath Iris Kelp'.split(' ');
const ends = 'wage pay roll books staff crew check works ledger shift'.split(' ');

/** Invented providers, the same for the same seed. Every 25th has no data. */
export function generateProviders(count: number, seed = 1): ProviderRecord[] {
  let state = seed;
  const random = (): number => (state = (state * 1_664_525 + 1_013_904_223) % 2 ** 32) / 2 ** 32;
  const pick = (words: string[]): string => words[Math.floor(random() * words.length)] ?? '';

  return Array.from({ length: count }, (_, index) => {
    const record = { name: `${pick(starts)}${pick(ends)} ${index + 1}`, updatedAt: '2026-01-15' };
    const share = 0.4 + random() * 0.55;
    if (index % 25 !== 24) {
      fields.forEach((field) => setPath<unknown>(record, flagPath(field), random() < share));
    }
    return toRecord(normalise(record));
  });
}
