import { ownFirst } from './answer';
import { buildIndex } from './embedded/buildIndex';
import { searchIndex } from './embedded/searchIndex';
import { pagesInScope } from './records';

const pageOf = (product, title, text, usedBy) => ({
  path: `/${product}`,
  title: 'Ovens',
  product,
  version: 'current',
  usedBy,
  places: [{ prefix: '', trail: [] }],
  records: [{ kind: 'section', title, text, anchor: 'a', places: [0] }],
});
const shared = pageOf('shop', 'Heat', 'Heat the stone. Heat it well.', {
  'depot-current': ['/shop'],
});

function found(own, query, product = 'depot') {
  const index = buildIndex(pagesInScope([shared, own], product ? `${product}-current` : 'all'));
  return ownFirst(searchIndex(index, query), product).map(({ path }) => path);
}

test("a product's own section wins over a shared one of its name", () => {
  const own = pageOf('depot', 'Heat', 'Turn the dial.');
  expect(found(own, 'how do I heat the stone')).toEqual(['/depot', '/shop']);
  expect(found(own, 'how do I heat the stone', null)).toEqual(['/shop', '/depot']);
});

test('it wins over a shared one that matches as well, but not over one that matches better', () => {
  expect(found(pageOf('depot', 'Warmth', shared.records[0].text), 'stone')[0]).toBe('/depot');
  expect(found(pageOf('depot', 'Floors', 'Some are of stone.'), 'heat stone')[0]).toBe('/shop');
});
