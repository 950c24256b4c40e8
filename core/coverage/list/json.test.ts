import { read, readJson, supported, unsupported } from './fixtures/read';
import { catalog } from '../fixtures/catalog';
import { readProviders } from '../files/readProviders';

const withFlags = (userLinkVerify) => ({ name: 'Acme', coverage: { userLinkVerify } });

test('a flag that is left out or null is not known, and no flags at all is no data', () => {
  const [acme, blank, none] = readJson([
    withFlags({ employment: { employer: { address: { city: true, state: null, line1: false } } } }),
    { name: 'Blank', coverage: { userLinkVerify: {} } },
    { ...withFlags({ identity: { ssn: false } }), name: 'None' },
  ]).providers;
  expect(supported(acme)).toEqual(['employment.employer.address.city']);
  expect(unsupported(acme)).toEqual(['employment.employer.address.line1']);
  expect(blank.flags).toBe('');
  expect(none.flags).toMatch(/^0+$/);
});

test('only a dummy keeps its given score; a replaced one is reported', () => {
  const analysis = { stats: { supportedFieldCount: 70, totalFieldCount: 100 } };
  const { providers, notes } = readJson([
    { name: 'Real', analysis },
    { name: 'Soon', isDummy: true, analysis },
  ]);
  expect(providers.map((one) => one.analysis.stats.percentFieldsSupported)).toEqual([0, 70]);
  expect(notes).toEqual([expect.stringMatching(/"Real".*replaced by 0 of 81/)]);
});

test('names that differ only in punctuation get their own ids', () => {
  const { providers } = readJson(['A B', 'A+B', 'A-B', '+', '給与'].map((name) => ({ name })));
  expect(new Set(providers.map(({ _id }) => _id)).size).toBe(5);
  expect(providers.find(({ name }) => name === 'A B')._id).toBe('a-b');
});

test.each([
  [[withFlags({ income: { anualIncome: true } })], /"Acme".*mean "income.annualIncome"/],
  [[withFlags({ income: { payCycle: 'yes' } })], /income.payCycle: must be true or false/],
  [[withFlags({ income: true })], /"income" is unknown/],
  [[withFlags({ 'identity.ssn': true, identity: { ssn: false } })], /ssn: is given twice/],
  [[{ name: 'A', coverage: { identity: { ssn: true } } }], /under coverage.userLinkVerify/],
  [[{ name: 'A' }, { name: 'a' }], /provider 2 \("a"\), name: .*duplicate of provider 1/],
  [[{ name: 'A', isDumy: true }], /Did you mean "isDummy"/],
  [[{ name: 'A', branding: { logo: { url: 'logo.png' } } }], /logo.url: must be a path/],
  [[{ name: 'A', isDummy: true, analysis: { stats: { supportedFieldCount: 101 } } }], /101 of 100/],
  [[null], /provider 1: must be an object/],
  [{ providers: [] }, /must hold a JSON array/],
  [Array(10_001).fill({}), /limit of 10,000/],
])('refuses a wrong record (%#)', (list, message) => {
  expect(() => readJson(list)).toThrow(message);
});

test.each([
  ['[\n  {"name": "A"},\n]', /line 3, column 1: not valid JSON/],
  ['[\n  {"name": "A" "isDummy": true}]', /line 2, column 16: not valid JSON/],
  ['[\n  {"name": "A",\n   "name": "B"}]', /line 3, column 5: .*Duplicate key 'name'/],
  ['['.repeat(100_000), /nested too deeply/],
])('names the place of broken JSON (%#)', (text, message) => {
  expect(() => read(text, 'list.json')).toThrow(message);
});

test('names a file that is not there, or is a folder', () => {
  expect(() => readProviders('nowhere.json', catalog)).toThrow(
    'nowhere.json: there is no such file.',
  );
  expect(() => readProviders(__dirname, catalog)).toThrow('is not a file');
});
