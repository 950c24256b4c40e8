import fc from 'fast-check';
import { correctedPath } from './correctedPath';

test.each([
  ['/a/', '/', '/a'],
  ['/portal/a/b//', '/portal/', '/portal/a/b'],
  ['/old/coverage-explorer/detail/7', '/', '/coverage-explorer/detail'],
  ['/a/index.html', '/', '/a'],
  ['/nowhere', '/', undefined],
  ['/portal/', '/portal/', undefined],
])('%s under %s goes to %s', (path, base, expected) => {
  expect(correctedPath(path, base)).toBe(expected);
});

test('a correction never leaves the site and never needs another', () => {
  const piece = fc.constantFrom('/', '\\', 'a', 'example.com', 'coverage-explorer/detail');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const corrected = correctedPath(`/${pieces.join('')}`, '/') ?? '/';
      expect(new URL(corrected, 'http://localhost').host).toBe('localhost');
      expect(correctedPath(corrected, '/')).toBeUndefined();
    }),
    { seed: 4 },
  );
});
