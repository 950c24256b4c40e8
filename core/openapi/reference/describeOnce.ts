import { stringifyJson } from '../contract/json';
import { allEntries } from '../contract/listEntries';
import { listObjects } from '../contract/objects/listObjects';
import type { Contract } from '../contract/types';
import { ShapeReader } from '../schema/ShapeReader';
import { describeInfo } from './describeInfo';
import { describeSamples } from './describeSamples';
import { describeSections } from './describeSections';
import type { SampleFrame } from './model';

/**
 * Meets every mistake that describing a contract's pages would, without their repetition: an
 * answer that several operations share is read once. Returns the samples of the requests.
 */
export function describeOnce(contract: Contract): SampleFrame[] {
  const seen = new Set<string>();
  const isNew = (response: unknown): boolean => seen.size < seen.add(stringifyJson(response)).size;
  const reader = (): ShapeReader => new ShapeReader(contract, 'leftOut');
  describeInfo(contract, String);
  for (const { schema, anchor } of listObjects(contract)) reader().read(schema, anchor, 'both');
  return allEntries(contract).flatMap((whole) => {
    const entry = { ...whole, responses: whole.responses.filter(([, one]) => isNew(one)) };
    describeSections(entry, { reader: reader(), links: String });
    return describeSamples(contract, { ...entry, responses: [] }, String, 'curl');
  });
}
