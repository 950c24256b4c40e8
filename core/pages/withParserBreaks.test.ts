import { withParserBreaks } from './withParserBreaks';

test('a long block gets empty scripts inside its elements, and a short one none', () => {
  const entry = `<section>${'a'.repeat(30_000)}</section>`;
  const broken = entry.replace('</section>', '<script></script></section>');
  expect(withParserBreaks(entry)).toBe(entry);
  expect(withParserBreaks(entry.repeat(4))).toBe((entry + broken).repeat(2));
});
