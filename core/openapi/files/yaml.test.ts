import fc from 'fast-check';
import { parse } from 'yaml';
import { readYaml, stringifyYaml } from './yaml';

test('what is written reads back the same, here and in another library as YAML 1.1 and 1.2', () => {
  const tricky = fc.constantFrom(
    'yes',
    'No',
    'on',
    '~',
    '0o17',
    '017',
    '1_000',
    '1:30',
    '1e3',
    '2026-01-02',
    '<<',
    ' a',
    'a\n',
    '#a',
    '',
  );
  const text = fc.oneof(tricky, fc.fullUnicodeString());
  const scalar = fc.oneof(text, fc.integer(), fc.boolean(), fc.constantFrom(null, 0.5, 1e21, 1e-7));
  const data = fc.dictionary(
    text.filter((key) => key !== '__proto__'),
    fc.oneof(scalar, fc.array(scalar)),
  );
  fc.assert(
    fc.property(data, (value) => {
      const yaml = stringifyYaml(value);
      expect(readYaml(yaml, 'a.yaml', [])).toEqual(value);
      for (const version of ['1.1', '1.2']) expect(parse(yaml, { version })).toEqual(value);
    }),
    { seed: 11, numRuns: 200 },
  );
});

test('a long integer keeps its digits, and what is undefined is left out', () => {
  expect(stringifyYaml({ id: 9007199254740993n, none: undefined })).toBe('id: 9007199254740993\n');
});

test.each([
  ['```yaml\nopenapi: 3.1.0\ninfo: {}\n```\n', 'See line 1. Remove the Markdown code fence'],
  ['// Exported\n{\n  "openapi": "3.1.0"\n}\n', 'See line 1. Remove the comment'],
  ['openapi:\u00A0 3.1.0\ninfo:\n  title: A\n', 'See line 1. Type an ordinary space'],
  ['openapi: 3.1.0\ninfo:\u00A0{}\npaths: {}\n', 'See line 2. Type an ordinary space'],
  ['a: |\n  // An example.\nb: [\n', /JSON: [^.]*\.$/],
])('a slip of copied text is named, and no other: %j', (text, message) => {
  expect(() => readYaml(text, 'a.yaml', [])).toThrow(message);
});
