import fc from 'fast-check';
import Papa from 'papaparse';
import { fields } from '../fields';
import { toCsv } from '../toCsv';
import { read, readJson, supported } from './fixtures/read';
import { toRecord } from './normalise';
import { flagPath, setPath } from './recordPaths';

const name = fc
  .stringOf(fc.constantFrom(...'=+-@\'",;| aé給😀<'), { minLength: 1, maxLength: 6 })
  .map((text) => text.replace(/ +/g, ' ').trim())
  .filter(Boolean);
const entry = fc.record({
  name,
  on: fc.option(fc.subarray(fields)),
  isDummy: fc.boolean(),
  updatedAt: fc.constantFrom(null, '2026-01-02'),
  branding: fc.constantFrom(undefined, { color: '#123', logo: { url: '/a.svg' } }),
});
const entries = fc.uniqueArray(entry, { minLength: 1, selector: (one) => one.name });
const options = { seed: 4, numRuns: 150 };

function providersOf(list) {
  const records = list.map(({ on, ...rest }) => {
    if (on) fields.forEach((field) => setPath(rest, flagPath(field), on.includes(field)));
    return rest;
  });
  return readJson(records).providers;
}

test('packing keeps every flag, and the statistics count them', () => {
  const holds = fc.property(fc.subarray(fields), (on) => {
    const [provider] = providersOf([{ name: 'A', on }]);
    expect(supported(provider)).toEqual(on.map(({ id }) => id));
    expect(provider.analysis.stats.percentFieldsSupported).toBe(Math.round(on.length / 0.81));
  });
  fc.assert(holds, options);
});

test('printed JSON and downloaded CSV read back unchanged, and no cell is a formula', () => {
  const holds = fc.property(entries, (list) => {
    const providers = providersOf(list);
    const csv = toCsv(providers, fields);
    expect(readJson(providers.map(toRecord))).toEqual({ providers, notes: [] });
    expect(read(csv).providers).toEqual(providers);
    const cells = Papa.parse(csv, { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  });
  fc.assert(holds, options);
});

test('a download of some fields holds just those', () => {
  const providers = providersOf([{ name: 'A', on: fields }]);
  const [back] = read(toCsv(providers, fields.slice(0, 2))).providers;
  expect(supported(back)).toEqual(['income.income', 'income.incomeType']);
});
