import fc from 'fast-check';
import { correctedPath, digestOf } from './correctedPath';
import { guessesFor } from './guesses';

const pages = [
  '/',
  '/a',
  '/a/b',
  '/depot',
  '/guides/Start',
  '/guides/end',
  '/coverage-explorer/detail',
];
const catchAll = '/coverage-explorer/detail';
const aliases = [['/depot/v2', '/depot']];

test.each([
  ['/a/', '/a'],
  ['/a/b//', '/a/b'],
  ['/a/b%20', '/a/b'],
  ['/old/coverage-explorer/detail/7', '/coverage-explorer/detail'],
  ['/a/index.html', '/a'],
  ['/DePot', '/depot'],
  ['/guides/start', '/guides/Start'],
  ['/guides', '/guides/Start'],
  ['/depot/v2', '/depot'],
  ['/guide', undefined],
  ['/nowhere', undefined],
  ['/', undefined],
])('%s goes to %s', (path, expected) => {
  expect(correctedPath(path, { pages, aliases, unlisted: [], catchAll }, digestOf)).toBe(expected);
});

test('a correction is always a page, and never needs another', () => {
  const piece = fc.constantFrom('/', '\\', 'a', 'B', 'example.com', 'guides', 'depot/v2', '.html');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const corrected =
        correctedPath(
          `/${pieces.join('')}`,
          { pages, aliases, unlisted: [], catchAll },
          digestOf,
        ) ?? '/';
      expect(pages).toContain(corrected);
      expect(
        correctedPath(corrected, { pages, aliases, unlisted: [], catchAll }, digestOf),
      ).toBeUndefined();
    }),
    { seed: 4 },
  );
});

test('an unlisted page is never guessed or named, but its own address may end in a slash', () => {
  const unlisted = ['/partners/bigbank-7f3a', '/beta', '/beta/*'];
  const addresses = ['/', '/partners/bigbank-7f3a', '/beta', '/beta/kites__fly', '/guides/a'];
  const guesses = guessesFor(
    { products: [], navigation: {}, unlisted },
    addresses.map((path) => `/docs${path}`),
    '/docs/',
  );
  const corrected = (path) => correctedPath(`/docs${path}`, guesses, digestOf);
  expect(JSON.stringify(guesses)).not.toMatch(/bigbank|beta|kites/);
  expect(corrected('/partners')).toBeUndefined();
  expect(corrected('/partners/BigBank-7f3a')).toBeUndefined();
  expect(corrected('/partners/bigbank-7f3a/')).toBe('/docs/partners/bigbank-7f3a');
  expect(corrected('/beta/kites__fly.html')).toBe('/docs/beta/kites__fly');
  expect(corrected('/guides')).toBe('/docs/guides/a');
});

test("a frozen version's route leads to its landing, and its folders to their first pages", () => {
  const products = [{ id: 'shop', route: '', landing: '/shop', frozen: ['v1'] }];
  const guides = { Start: ['/shop', '/guides/start'].map((path) => ({ label: '', path })) };
  const addresses = ['/v1/guides/assistants', '/v1/guides/start', '/v1/shop'];
  const guesses = guessesFor(
    { products, navigation: { shop: { guides } }, unlisted: [] },
    addresses,
    '/',
  );
  expect(correctedPath('/v1', guesses, digestOf)).toBe('/v1/shop');
  expect(correctedPath('/v1/guides', guesses, digestOf)).toBe('/v1/guides/start');
});
