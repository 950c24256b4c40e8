import path from 'node:path';
import { readFields } from '../core/coverage/files/readFields';
import { checkEntries } from '../core/coverage/list/checkEntries';
import { Findings } from '../core/coverage/list/findings';
import { toRecord, type ProviderRecord } from '../core/coverage/list/toRecord';

const starts = 'Alder Birch Cedar Dune Ember Fern Grove Heath Iris Kelp'.split(' ');
const ends = 'wage pay roll books staff crew check works ledger shift'.split(' ');

/** Invented providers for the sample's fields, the same for the same seed. Every 25th has no data. */
export function generateProviders(count: number, seed = 1): ProviderRecord[] {
  const { catalog } = readFields(path.join(__dirname, '..'));
  let state = seed;
  const random = (): number => (state = (state * 1_664_525 + 1_013_904_223) % 2 ** 32) / 2 ** 32;
  const pick = (words: string[]): string => words[Math.floor(random() * words.length)] ?? '';

  const entries = Array.from({ length: count }, (_, index) => {
    const name = `${pick(starts)}${pick(ends)} ${index + 1}`;
    const share = 0.4 + random() * 0.55;
    const known = index % 25 === 24 ? [] : catalog.fields;
    const flags = Object.fromEntries(known.map(({ id }) => [id, random() < share]));
    const record = { name, updatedAt: '2026-01-15', coverage: { [catalog.recordKey]: flags } };
    return { record, place: () => name };
  });
  const providers = checkEntries(entries, catalog, new Findings('generated providers'));
  return providers.map((provider) => toRecord(provider, catalog));
}
