import fc from 'fast-check';
import { matchesPattern } from './matchesPattern';
import { regExpOf } from './regExpOf';

const atoms =
  String.raw`a b 1 . \d \W [ab] [^a] [\]a] [|(] \. \_ \- \x61 \u0062 \p{Lu} 😀 { ]`.split(' ');
const counts = ['', '', '', '*', '+', '?', '+?', '{2}', '{0,2}', '{2,}'];

const { pattern } = fc.letrec((tie) => ({
  piece: fc.oneof(
    { maxDepth: 3 },
    fc.tuple(fc.constantFrom(...atoms), fc.constantFrom(...counts)).map((all) => all.join('')),
    fc.constantFrom('^', '$', '\\b', '|'),
    fc
      .tuple(
        fc.constantFrom('(', '(?:', '(?=', '(?!', '(?<=', '(?<!'),
        tie('pattern'),
        fc.constantFrom(...counts),
      )
      .map(([opening, inner, count]) => `${opening}${inner})${opening.length < 2 ? count : ''}`),
  ),
  pattern: fc.array(tie('piece'), { maxLength: 4 }).map((all) => all.join('')),
}));
const text = fc
  .array(fc.constantFrom(...'aab1A._-]{ 😀'), { maxLength: 6 })
  .map((all) => all.join(''));

test('a pattern matches what its RegExp matches', () => {
  fc.assert(
    fc.property(pattern, text, fc.boolean(), (inner, text, isAnchored) => {
      const source = isAnchored ? `^(?<all>${inner})$` : inner;
      const regExp = regExpOf(source);
      fc.pre(regExp !== undefined);
      expect(matchesPattern(source, text)).toBe(regExp.test(text));
    }),
    { seed: Number(process.env.SEED ?? 19), numRuns: Number(process.env.RUNS ?? 3000) },
  );
});

test.each([
  ['([a-z]|[^0-9])+\\.pdf', 'a'.repeat(500)],
  ['^(\\w+\\s?)*$', `${'word '.repeat(100)}!`],
  ['^(?=(a*)*b)', 'a'.repeat(500)],
  ['^[a-z]+$', `${'a'.repeat(200_000)}!`],
])('%s refuses a text on which a RegExp would backtrack', (pattern, text) => {
  expect(matchesPattern(pattern, text)).toBe(false);
});

test.each([
  ['another dialect', '(?i)^b$', 'a'],
  ['a group that sets flags', '^(?i:b)$', 'a'],
  ['what a backreference repeats', '^(a)-\\1$', 'a-b'],
  ['a search with no end in sight', '^((a?){99999}){99999}b', 'a'],
])('%s passes', (_what, pattern, text) => {
  expect(matchesPattern(pattern, text)).toBe(true);
});
