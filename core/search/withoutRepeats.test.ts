import { withoutRepeats } from './withoutRepeats';

const pageOf = (prefix, product, titles) => ({
  product,
  version: 'current',
  places: [{ prefix, trail: [] }],
  records: titles.map((title) => ({ kind: 'field', title, text: 'The same.', places: [0] })),
});

test('an object keeps the fields that no other page of its product shows', () => {
  const pages = withoutRepeats([
    pageOf('object__van--fields', 'depot', ['colour', 'load', 'plate']),
    pageOf('van__get-van--response', 'depot', ['data.colour']),
    pageOf('bun__get-bun--response', 'shop', ['load']),
  ]);
  expect(pages.map(({ records }) => records.map(({ title }) => title))).toEqual([
    ['load', 'plate'],
    ['data.colour'],
    ['load'],
  ]);
});
