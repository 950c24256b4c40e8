import { stringifyJson } from '../contract/json';
import { allEntries } from '../contract/listEntries';
import { listObjects } from '../contract/objects/listObjects';
import type { Contract } from '../contract/types';
import { buildRequest } from '../requests/buildRequest';
import type { SampleRequest } from '../requests/request';
import { ShapeReader } from '../schema/ShapeReader';
import { describeInfo } from './describeInfo';
import { describeSections } from './describeSections';

/**
 * Meets every mistake that describing a contract's pages would, without their repetition: an
 * answer that several operations share is read once. Returns each operation's request.
 */
export function describeOnce(contract: Contract): SampleRequest[] {
  const seen = new Set<string>();
  const isNew = (response: unknown): boolean => seen.size < seen.add(stringifyJson(response)).size;
  const reader = (): ShapeReader => new ShapeReader(contract, 'leftOut');
  describeInfo(contract, String);
  for (const { schema, anchor } of listObjects(contract)) reader().read(schema, anchor, 'both');
  return allEntries(contract).flatMap((whole) => {
    const entry = { ...whole, responses: whole.responses.filter(([, one]) => isNew(one)) };
    describeSections(entry, { reader: reader(), links: String });
    return entry.kind === 'operation' ? buildRequest(contract, whole, {}) : [];
  });
}
