import { parseJson, stringifyJson } from '../openapi/contract/json';
import { buildRequest } from '../openapi/requests/buildRequest';
import { bodyCases } from '../openapi/requests/fixtures/bodyCases';
import { withBody } from '../openapi/requests/fixtures/operations';
import { parameterCases } from '../openapi/requests/fixtures/parameterCases';
import { securityCases } from '../openapi/requests/fixtures/securityCases';
import { describeRunnable } from './describeRunnable';
import { compose } from './draft';

let mockIsInPage = false;
jest.mock('../openapi/schema/sampleOf', () => ({
  sampleOf: (...values) =>
    jest
      .requireActual(mockIsInPage ? './noMadeUpExamples' : '../openapi/schema/sampleOf')
      .sampleOf(...values),
}));

const partWithHeader = {
  name: "a part's header without an example",
  from: withBody('multipart/form-data', {
    schema: { type: 'object', required: ['note'], properties: { note: { type: 'string' } } },
    encoding: { note: { headers: { 'X-Rate': { schema: { type: 'integer' } } } } },
  }),
};

test.each([...bodyCases, ...parameterCases, ...securityCases, partWithHeader])(
  'the page, which makes up no examples, sends what the sample shows: $name',
  async ({ from, given: values = {} }) => {
    mockIsInPage = false;
    const [contract, entry] = await (typeof from === 'function' ? from() : from);
    const shown = buildRequest(contract, entry, values);
    const file = stringifyJson(describeRunnable(contract, entry, values));
    mockIsInPage = true;
    const { request } = compose(parseJson(file), {});
    expect({ ...request, servers: [] }).toEqual({ ...shown, servers: [] });
  },
);

test('the fields that a sample leaves out are offered, but for those that cannot be sent', () => {
  mockIsInPage = false;
  const properties = {
    id: { type: 'string', readOnly: true },
    name: { type: 'string' },
    weight: { type: 'integer', examples: [500] },
    grams: { type: 'integer', deprecated: true },
  };
  const media = { schema: { allOf: [{ properties }] }, example: { name: 'Rye' } };
  const { body } = describeRunnable(...withBody('application/json', media), {});
  expect(body.others).toEqual([['weight', 500]]);
});
