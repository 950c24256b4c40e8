import { productOfEntry } from './addresses';

test.each([
  [['pay', 'pay-out'], '/changelog/2026/06/30/pay-out-2', 'pay-out'],
  [['pay', 'pay-out'], '/changelog/2026/06/30/pay', 'pay'],
  [['pay', 'pay-out'], '/changelog/2026/06/30/payroll', undefined],
  [['pay'], '/changelog/2026/06/30/news', 'pay'],
  [['pay'], '/guides/pay', undefined],
])('of %j, %s is about %s', (slugs, path, slug) => {
  expect(
    productOfEntry(
      slugs.map((one) => ({ slug: one })),
      path,
    )?.slug,
  ).toBe(slug);
});
