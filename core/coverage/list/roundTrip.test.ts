import fc from 'fast-check';
import Papa from 'papaparse';
import { catalog, fields } from '../fixtures/catalog';
import { supportOf } from '../provider';
import { toCsv } from '../toCsv';
import { read, readJson, supported, unsupported } from './fixtures/read';
import { toRecord } from './toRecord';

const name = fc
  .stringOf(fc.constantFrom(...'=+-@\'",;| aé给😀<'), { minLength: 1, maxLength: 6 })
  .map((text) => text.replace(/ +/g, ' ').trim())
  .filter(Boolean);
const flags = fc.array(fc.constantFrom(true, false, null), { minLength: 81, maxLength: 81 });
const entry = fc.record({
  name,
  on: fc.option(flags),
  isDummy: fc.boolean(),
  updatedAt: fc.constantFrom(null, '2026-01-02'),
  branding: fc.constantFrom(undefined, { color: '#123', logo: { url: '/a.svg' } }),
  capabilities: fc.constantFrom({}, { userlink: { directDeposit: true, payrollData: false } }),
  publicNote: fc.option(name),
  publicFieldNotes: fc.record({ 'identity.ssn': fc.option(name) }),
});
const entries = fc.uniqueArray(entry, { minLength: 1, selector: (one) => one.name });
const options = { seed: 4, numRuns: 100 };

function providersOf(list) {
  const records = list.map(({ on, ...rest }) => {
    const given = on?.map((flag, index) => [fields[index].id, flag]) ?? [];
    return { ...rest, coverage: { userLinkVerify: Object.fromEntries(given) } };
  });
  return readJson(records).providers;
}

test('packing keeps yes, no and unknown apart, and the percentage is over all fields', () => {
  const holds = fc.property(flags, (on) => {
    const [provider] = providersOf([{ name: 'A', on }]);
    expect(fields.map((field) => supportOf(provider, field))).toEqual(
      on.map((flag) => (flag === null ? 'unknown' : flag ? 'yes' : 'no')),
    );
    const percent = Math.round(on.filter(Boolean).length / 0.81);
    expect(provider.analysis.stats.percentFieldsSupported).toBe(percent);
  });
  fc.assert(holds, options);
});

test('printed JSON and downloaded CSV read back unchanged, and no cell is a formula', () => {
  const holds = fc.property(entries, (list) => {
    const providers = providersOf(list);
    const csv = toCsv(providers, fields, catalog);
    expect(readJson(providers.map((one) => toRecord(one, catalog)))).toEqual({
      providers,
      notes: [],
    });
    expect(read(csv).providers).toEqual(providers);
    const cells = Papa.parse(csv, { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  });
  fc.assert(holds, options);
});

test('a download of some fields says nothing of the others', () => {
  const providers = providersOf([{ name: 'A', on: fields.map((_, index) => index !== 1) }]);
  const [back] = read(toCsv(providers, fields.slice(0, 2), catalog)).providers;
  expect([supported(back), unsupported(back)]).toEqual([['income.income'], ['income.incomeType']]);
});
