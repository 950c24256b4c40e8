import { contractOf, json } from '../../core/openapi/fixtures/contracts';
import { findClashes } from './findClashes';

const answering = (type) =>
  contractOf({
    paths: { '/a': { get: { responses: { 200: { description: 'Fine.', ...json({ type }) } } } } },
  });

test('two different operations on one route are named', async () => {
  expect(findClashes([await answering('string'), await answering('integer')])).toEqual([
    expect.stringMatching(/^GET \/a differs between .*contract-1.* and .*contract-2/),
  ]);
});

test('an operation that two contracts share is no clash', async () => {
  expect(findClashes([await answering('string'), await answering('string')])).toEqual([]);
});
