import { validate } from '@cfworker/json-schema';
import fc from 'fast-check';
import { diffContracts } from './diffContracts';
import { places, verdictOf } from './fixtures/cases';
import { schemaPairs, valueAfter, withOneOption } from './fixtures/schemaPairs';

const accepts = (schema, value) => validate(value, schema, '2020-12', {}).valid;

/** A value that a client writes after one option of `writer`, and that `reader` refuses. */
function findProof(writer, reader) {
  let state = 20261;
  const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
  return Array.from({ length: 25 }, () => withOneOption(writer, pick))
    .map((option) => ({ option, value: valueAfter([option], pick) }))
    .find(
      ({ option, value }) =>
        !accepts(reader, value) && accepts(option, value) && accepts(writer, value),
    );
}

test.each([
  ['a request that the old contract accepts and the new one refuses', 'request'],
  ['an answer of the new contract that breaks the old schema', 'response'],
])('%s always fails the comparison', (_case, name) => {
  const [flow, place] = places[name];
  const seen = { proofs: 0, passed: 0 };
  const property = fc.property(schemaPairs, ([old, now]) => {
    const contracts = [old, now].map((one) => ({
      name: 'a.yaml',
      files: [],
      document: place(one),
    }));
    const verdict = verdictOf(diffContracts(...contracts));
    const proof = flow === 'sent' ? findProof(old, now) : findProof(now, old);
    if (proof) seen.proofs += 1;
    if (verdict === 'breaking' || verdict === 'review') return;
    seen.passed += 1;
    expect(proof).toBeUndefined();
  });
  fc.assert(property, { seed: 19, numRuns: 400 });
  // Neither a lack of proofs nor a comparison that fails everything may pass this test.
  expect(Math.min(seen.proofs, seen.passed)).toBeGreaterThan(50);
});
