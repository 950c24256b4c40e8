import { portalOf } from '../settings/fixtures/portal';
import { scopeOfPath } from './scope';

const [shop, depot] = portalOf().products;
const products = [
  { ...shop, frozen: ['2026'] },
  { ...depot, frozen: ['v1', 'v10'] },
];

test.each([
  ['/', null, 'current'],
  ['/coverage-explorer/detail', null, 'current'],
  [`/coverage-explorer/${depot.slug}/detail`, 'the-depot', 'current'],
  ['/products/deposit/implementation', 'the-shop', 'current'],
  ['/products/switch/implementation', 'the-depot', 'current'],
  ['/depot', 'the-depot', 'current'],
  ['/depot-like', 'the-shop', 'current'],
  ['/depot/v1', 'the-depot', 'v1'],
  ['/depot/v10/reference/api', 'the-depot', 'v10'],
  ['/2026/reference/api', 'the-shop', '2026'],
])('%s belongs to %s, %s', (path, product, version) => {
  expect(scopeOfPath(products, path)).toEqual({
    product,
    version,
  });
});
