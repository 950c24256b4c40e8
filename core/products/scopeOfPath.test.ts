import { scopeOfPath } from './scopeOfPath';

test.each([
  ['/', null, 'current'],
  ['/coverage-explorer/detail', null, 'current'],
  ['/products/deposit/implementation', 'user-link', 'current'],
  ['/products/switch/implementation', 'pay-link', 'current'],
  ['/paylink', 'pay-link', 'current'],
  ['/paylink-like', 'user-link', 'current'],
  ['/paylink/v1', 'pay-link', 'v1'],
  ['/paylink/v10/reference/api', 'pay-link', 'v10'],
  ['/2026/reference/api', 'user-link', '2026'],
])('%s belongs to %s, %s', (path, product, version) => {
  expect(scopeOfPath(path, { 'user-link': ['2026'], 'pay-link': ['v1', 'v10'] })).toEqual({
    product,
    version,
  });
});
