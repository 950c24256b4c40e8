import fc from 'fast-check';
import { matchProviders, pageOf, visibleFields } from './applyView';
import { findFields } from './findFields';
import { catalog, fields } from './fixtures/catalog';
import { anchorOf } from './ids';
import { packFlags, statsOf } from './provider';
import { summarise } from './summarise';
import { profileMarkdown, toMarkdown } from './toMarkdown';
import { defaultView, parseView, sortLabels, toSearch } from './view';

const { categories } = catalog;

function provider(name, ids, more = {}) {
  const flags = packFlags(fields.map(({ id }) => ids?.includes(id)));
  const analysis = { stats: statsOf(ids?.length ?? 0, 81) };
  return {
    _id: name.toLowerCase(),
    name,
    ...flags,
    analysis,
    capabilities: [],
    updatedAt: null,
    ...more,
  };
}

const providers = [
  provider('A&B', ['identity.ssn'], { updatedAt: '2026-02-01' }),
  provider('Blank', null, { updatedAt: '2025-12-31' }),
  provider('Café', ['identity.ssn', 'identity.city', 'taxes.w2.form']),
  provider('Coming', ['identity.city'], { isDummy: true, updatedAt: '2027-01-01' }),
  provider('Dune', ['identity.ssn', 'taxes.w2.form']),
];
const summary = summarise(providers, catalog);
const coverage = { providers, catalog, summary };
const viewOf = (search) => parseView(search, coverage).view;
const namesFor = (search) =>
  matchProviders(providers, viewOf(search)).map((match) => match.provider.name);
const idsFor = (search) => visibleFields(viewOf(search), coverage).map(({ id }) => id);

test('there are 81 distinct fields in seven categories', () => {
  expect(new Set(fields.map(({ id }) => id)).size).toBe(81);
  expect(categories.map(({ id }) => fields.filter((one) => one.category === id).length)).toEqual([
    10, 30, 6, 13, 7, 10, 5,
  ]);
});

test('dummies count in no figure, and one field is enough for a category', () => {
  expect(summary).toMatchObject({
    providerCount: 4,
    averagePercent: 2,
    byCategory: { identity: 3, taxes: 2, income: 0 },
    dates: ['2025-12-31', '2026-02-01'],
  });
  expect(summary.byField[fields.findIndex(({ id }) => id === 'identity.city')]).toBe(1);
  expect(summarise([providers[1]], catalog).averagePercent).toBe(0);
});

test('the threshold is 2, and 0 or less keeps every field', () => {
  expect(idsFor('')).toEqual(['taxes.w2.form', 'identity.ssn']);
  expect(idsFor('min=3')).toEqual(['identity.ssn']);
  expect(idsFor('min=1&category=identity')).toEqual(['identity.ssn', 'identity.city']);
  expect(idsFor('min=0')).toHaveLength(81);
  expect(idsFor('min=-1')).toHaveLength(81);
});

test.each([
  ['', ['A&B', 'Blank', 'Café', 'Dune', 'Coming']],
  ['sort=name-desc', ['Dune', 'Café', 'Blank', 'A&B', 'Coming']],
  ['sort=coverage', ['Café', 'Dune', 'A&B', 'Blank', 'Coming']],
  ['sort=coverage-asc', ['Blank', 'A&B', 'Dune', 'Café', 'Coming']],
  ['q=+CAFE', ['Café']],
  ['q=.*', []],
  ['require=taxes.w2.form', ['Café', 'Dune', 'Blank', 'A&B', 'Coming']],
  ['require=identity.city&show=complete', ['Café']],
])('?%s lists %j', (search, names) => expect(namesFor(search)).toEqual(names));

test('says which required fields a provider lacks', () => {
  const [match] = matchProviders(providers, viewOf('q=dune&require=identity.city,identity.ssn'));
  expect(match.missing.map(({ id }) => id)).toEqual(['identity.city']);
});

test('unknown values are set aside and the rest applies', () => {
  const { view, ignored } = parseView(
    '?category=pets&min=1.5&require=nope,IDENTITY.SSN&compare=gone&sort=constructor&page=0&utm=x',
    coverage,
  );
  expect(toSearch(view)).toBe('?require=identity.ssn');
  expect(ignored.join(' ')).toBe(
    'category=pets min=1.5 require=nope compare=gone sort=constructor page=0',
  );
});

test('any view survives its URL', () => {
  const views = fc.record({
    q: fc.fullUnicodeString(),
    category: fc.constantFrom('all', ...categories.map(({ id }) => id)),
    min: fc.nat(50),
    require: fc.shuffledSubarray(fields),
    show: fc.constantFrom('all', 'complete'),
    compare: fc.shuffledSubarray(providers),
    sort: fc.constantFrom(...Object.keys(sortLabels)),
    page: fc.integer({ min: 1, max: 99 }),
  });
  const holds = fc.property(views, (view) => {
    expect(parseView(toSearch(view), coverage)).toEqual({ view, ignored: [] });
  });
  fc.assert(holds, { seed: 4 });
  expect(toSearch(defaultView)).toBe('');
});

test('a page past the end gives the first', () => {
  expect(pageOf([1, 2, 3], 2, 2)).toEqual({ items: [3], number: 2, count: 2 });
  expect(pageOf([1, 2, 3], 3, 2)).toEqual({ items: [1, 2], number: 1, count: 2 });
});

const known = { 'identity.ssn': true, 'identity.city': false };
const partly = provider('Partly', ['identity.ssn'], {
  ...packFlags(fields.map(({ id }) => known[id])),
  updatedAt: '2024-05-06',
  fieldNotes: { 'identity.ssn': 'Last *four* digits' },
});

function markdownOf(search, more) {
  const view = viewOf(search);
  const [matches, required] = [matchProviders([partly, providers[1]], view), view.require];
  return toMarkdown('T', 'u', { matches, fields: required, required, pages: 1, ...more }, catalog);
}

test('a view in Markdown has its verdicts, and keeps no and unknown apart', () => {
  const copy = markdownOf('require=identity.ssn,identity.city,identity.email');
  expect(copy).toContain(
    '| Partly | Missing: `identity.city`. Unknown: `identity.email` | 1%, 79 unknown | 2024-05-06 | Yes | No | Unknown |',
  );
  expect(copy).toMatch(/\| Blank \| Unknown: .*No data yet/);
});

test('only a view that leaves providers out says that it is filtered', () => {
  expect(markdownOf('sort=coverage')).not.toContain('filtered');
  expect(markdownOf('q=partly', { isFiltered: true })).toContain('filtered');
});

test("a provider's Markdown has its date, its notes and all three answers", () => {
  const copy = profileMarkdown(partly, 'u', catalog);
  expect(copy).toContain('Checked on 2024-05-06');
  expect(copy).toContain(
    '- Supported: `identity.ssn`\n- Not supported: `identity.city`\n- Unknown',
  );
  expect(copy).toContain('- Note on `identity.ssn`: Last \\*four\\* digits');
});

test('a field comes first by its own name', () => {
  for (const query of ['paystub', 'pay stubs']) {
    expect(findFields(query, catalog)[0].found[0].id).toBe('statements.paystub');
  }
  expect(findFields('hours', catalog)[0].found[0].name).toMatch(/hour/i);
});

test('any two ids give two anchors that are safe as file names', () => {
  const id = fc.stringOf(fc.constantFrom(...'a1-_./\\%给'), { minLength: 1, maxLength: 250 });
  const holds = fc.property(id, id, (a, b) => {
    expect(anchorOf({ _id: a })).toMatch(/^(?!.*--)[\w-]{1,200}$/);
    expect(anchorOf({ _id: a }) === anchorOf({ _id: b })).toBe(a === b);
  });
  fc.assert(holds, { seed: 4 });
});
