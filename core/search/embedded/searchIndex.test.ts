import fc from 'fast-check';
import { buildIndex } from './buildIndex';
import { mark } from './highlight';
import { searchIndex } from './searchIndex';

const pageOf = (path, records, kind = 'section') => ({
  path,
  title: 'Bakery',
  product: null,
  version: 'current',
  places: [{ prefix: '', trail: [] }],
  records: Object.entries(records).map(([title, text]) => ({
    kind,
    title,
    text,
    anchor: title,
    places: [0],
  })),
});

const index = buildIndex([
  pageOf('/a', {
    Fermentation: 'Yeast needs warmth.',
    Deliveries: 'A van leaves at dawn.',
    Accounts: 'Customers sign in at the till.',
    Crème: 'Whisk until thick.',
    40101: 'The oven is cold.',
    Storage: `${'Words before. '.repeat(40)}Keep it in linen. ${'Words after. '.repeat(40)}`,
  }),
]);
const titles = (query, within = index) => searchIndex(within, query).map(({ anchor }) => anchor);

test.each([
  ['a whole question', 'when does the van leave?', 'Deliveries'],
  ['another form of a word', 'delivery', 'Deliveries'],
  ['a partial word', 'fermen', 'Fermentation'],
  ['a missing letter', 'fermntation', 'Fermentation'],
  ['swapped letters', 'yaest', 'Fermentation'],
  ['words run together', 'yeastwarmth', 'Fermentation'],
  ['a synonym of a phrase', 'login', 'Accounts'],
  ['a phrase with a hyphen', 'log-in', 'Accounts'],
  ['no accent', 'CREME', 'Crème'],
  ['a code', 'error 40101', '40101'],
])('understands %s', (_, query, title) => {
  expect(titles(query)[0]).toBe(title);
});

test.each(['40102', 'zzqqxx', 'what is zzqqxx', '*', 'constructor', '__proto__'])(
  'finds nothing for %s',
  (query) => {
    expect(titles(query)).toEqual([]);
  },
);

test('cuts the snippet around the match', () => {
  const [{ snippet }] = searchIndex(index, 'linen');
  expect(snippet).toEqual([
    expect.stringMatching(/^… .*Keep it in $/),
    'linen',
    expect.stringMatching(/ …$/),
  ]);
  expect(snippet.join('').length).toBeLessThan(180);
});

test('marks the words of a phrase', () => {
  expect(searchIndex(index, 'sign in')[0].snippet).toContain('sign');
});

test('one page does not crowd out another', () => {
  const many = Object.fromEntries(
    Array.from({ length: 30 }, (_, n) => [`Rye ${n}`, `Rye number ${n}.`]),
  );
  const found = titles(
    'rye',
    buildIndex([pageOf('/a', many), pageOf('/b', { Flour: 'Wheat, spelt or rye.' })]),
  );
  expect(found).toHaveLength(6);
  expect(found).toContain('Flour');
});

test('finds a field in any case style, and by any of its words', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{3,8}$/), { minLength: 2, maxLength: 4 });
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const style = fc.constantFrom(
    ([first, ...rest]) => first + rest.map(capital).join(''),
    (parts) => parts.map(capital).join(''),
    (parts) => parts.join('_').toUpperCase(),
    (parts) => parts.join('-'),
  );
  fc.assert(
    fc.property(words, style, style, (parts, written, typed) => {
      const name = `data.${written(parts)}`;
      const fields = buildIndex([pageOf('/a', { [name]: '' }, 'field')]);
      for (const query of [typed(parts), parts.join(''), parts.join(' '), parts.at(-1)]) {
        expect(titles(query, fields)).toEqual([name]);
      }
    }),
    { seed: 5 },
  );
});

test('takes any query, and marking never changes the text', () => {
  fc.assert(
    fc.property(fc.fullUnicodeString(), (text) => {
      expect(searchIndex(index, `${text} yeast`).length).toBeGreaterThan(0);
      expect(mark(`${text} yeast`, new Set(['yeast', 'a'])).join('')).toBe(`${text} yeast`);
    }),
    { seed: 5 },
  );
});

test("the words of a site's own field stand for one another only where it says so", () => {
  const pages = [pageOf('/a', { Statements: 'One for each month.', Loaves: 'Baked daily.' })];
  expect(titles('pay stubs', buildIndex(pages))).toEqual([]);
  expect(titles('pay stubs', buildIndex(pages, [['Pay stub', 'statement']]))).toEqual([
    'Statements',
  ]);
});

describe('a name', () => {
  const records = [
    ['Bake', 'Bake it on a stone. Bake it long, and bake it hot.'],
    ['Bake', 'Set the oven timer.', { platforms: ['android'] }],
    ['Bake', 'Call it.', { platforms: ['web'], code: 'bake({ ovenTimer: 5, crust: true })' }],
    ['Callbacks', 'There are many, and among them all is onBake, which has no payload.'],
    ['Timers', 'An oven has a timer. Each oven timer rings, and an oven timer stops.'],
    ['order.bakedBy', 'Who made it.', { kind: 'field' }],
  ].map(([title, text, more]) => ({
    kind: 'section',
    title,
    text,
    anchor: title,
    places: [0],
    ...more,
  }));
  const sdk = buildIndex([{ ...pageOf('/sdk', {}), records }]);

  test.each([
    ['onBake', 'Callbacks', undefined],
    ['bakedBy', 'order.bakedBy', undefined],
    ['ovenTimer', 'Bake', ['web']],
    ['oven_timer', 'Bake', ['web']],
  ])('%s finds where it is written before its words', (query, anchor, platforms) => {
    expect(searchIndex(sdk, query)[0]).toMatchObject({ anchor, platforms });
  });

  test("a hit is a platform's tab only for a word that its section lacks", () => {
    const tab = { ...records[2], text: 'Bake. Bake.' };
    const page = buildIndex([
      { ...pageOf('/sdk', {}), records: [{ ...records[0], text: 'On a stone.' }, tab] },
    ]);
    expect(searchIndex(page, 'how do I bake')[0].platforms).toBeUndefined();
    expect(searchIndex(page, 'bake a crust')[0].platforms).toEqual(['web']);
  });
});
