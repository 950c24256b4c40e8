import fc from 'fast-check';
import { correctedPath } from './correctedPath';

const pages = [
  '/',
  '/a',
  '/a/b',
  '/depot',
  '/guides/Start',
  '/guides/end',
  '/coverage-explorer/detail',
];
const aliases = [['/depot/v2', '/depot']];

test.each([
  ['/a/', '/a'],
  ['/a/b//', '/a/b'],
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
  expect(correctedPath(path, pages, aliases)).toBe(expected);
});

test('a correction is always a page, and never needs another', () => {
  const piece = fc.constantFrom('/', '\\', 'a', 'B', 'example.com', 'guides', 'depot/v2', '.html');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const corrected = correctedPath(`/${pieces.join('')}`, pages, aliases) ?? '/';
      expect(pages).toContain(corrected);
      expect(correctedPath(corrected, pages, aliases)).toBeUndefined();
    }),
    { seed: 4 },
  );
});
