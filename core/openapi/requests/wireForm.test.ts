import { withParameters } from './fixtures/operations';
import { wireForm } from './wireForm';

const list = { type: 'array', items: { type: 'integer', example: 3 } };

test.each([
  [{ in: 'query', schema: list }, 'ids=3&ids=4'],
  [{ in: 'query', schema: list, explode: false }, 'ids=3,4'],
  [{ in: 'query', schema: list, style: 'pipeDelimited' }, 'ids=3%7C4'],
  [{ in: 'query', style: 'deepObject', example: { a: 1 } }, 'ids%5Ba%5D=1'],
  [{ in: 'path', schema: list, style: 'matrix', explode: true }, ';ids=3;ids=4'],
  [{ in: 'header', schema: list }, 'ids: 3,4'],
  [{ in: 'query', schema: { type: 'array', items: { enum: ['a', 'b'] } } }, 'ids=a&ids=b'],
  [{ in: 'query', schema: { type: 'string' } }, undefined],
])('%j is written %s', (fields, expected) => {
  const [contract, entry] = withParameters([{ name: 'ids', ...fields }]);
  expect(wireForm(contract, entry.parameters[0])).toBe(expected);
});
