import { compose } from '../../run/draft';
import { requestPanel } from '../reference/describeSamples';
import { operation } from './fixtures/operations';
import { variablesOf } from './request';
import { toPostman } from './toPostman';

const key = (name) => ({ type: 'apiKey', in: 'header', name });
const acme = { id: key('ACME-CLIENT-ID'), secret: key('ACME-SECRET') };
const bearer = { bearer: { type: 'http', scheme: 'bearer' } };
const text = { type: 'string', example: 'a' };
const both = { type: 'object', properties: { client_id: text, secret: text, name: text } };

function secured(securitySchemes, media, parameters = []) {
  const security = [Object.fromEntries(Object.keys(securitySchemes).map((name) => [name, []]))];
  const requestBody = media && { content: { 'application/json': media } };
  return operation({ security, parameters, requestBody }, { components: { securitySchemes } });
}
const panelOf = (...parts) => requestPanel(...secured(...parts), {}, 'curl');

test.each([
  ['a made-up body', { schema: both }],
  [
    "the contract's own example",
    { schema: both, example: { client_id: 'b', secret: 'b', name: 'a' } },
  ],
])('%s leaves out an optional field that repeats a credential', (_, media) => {
  const { request } = panelOf(acme, media, [{ name: 'acme-secret', in: 'header', required: true }]);
  expect(request.headers.map(([name]) => name)).toEqual([
    'ACME-CLIENT-ID',
    'ACME-SECRET',
    'Content-Type',
  ]);
  expect(request.body).toEqual({ json: { name: 'a' } });
});

test('a required one is read from the same variable, in the sample, in Run and in Postman', () => {
  const media = { schema: { ...both, required: ['client_id', 'secret'] } };
  const { code, request, runnable } = panelOf(acme, media);
  expect(code).toContain(`"secret": "'"\${ACME_SECRET:-your-acme-secret}"'"`);
  expect(variablesOf(request).map(({ variable }) => variable)).toEqual([
    'ACME_CLIENT_ID',
    'ACME_SECRET',
  ]);
  expect(compose(runnable, {}).request.body).toEqual(request.body);
  const [item] = toPostman(secured(acme, media)[0], 'Acme').item[0].item;
  expect(item.request.body.raw).toContain('"secret": "{{ACME_SECRET}}"');
});

test.each([
  [bearer, 'header', 'token', '-H "token: ${ACCESS_TOKEN:-your-access-token}"'],
  [bearer, 'query', 'token', '--url-query "token=${ACCESS_TOKEN:-your-access-token}"'],
  [{ key: key('X-Api-Key') }, 'query', 'apikey', '--url-query "apikey=${API_KEY:-your-api-key}"'],
])('so is a required parameter: %j, in the %s as %s', (schemes, place, name, line) => {
  const parameter = { name, in: place, required: true, description: 'Authentication token.' };
  const { code, request, runnable } = panelOf(schemes, undefined, [{ ...parameter, schema: text }]);
  expect(code).toContain(line);
  expect(variablesOf(request)).toHaveLength(1);
  const { headers, queryKeys } = compose(runnable, {}).request;
  expect([headers, queryKeys]).toEqual([request.headers, request.queryKeys]);
});

test.each([
  [acme, 'secret', 'Signs the events of this webhook.'],
  [bearer, 'token', "The card's token."],
  [bearer, 'access_token', 'The token of the linked bank.'],
])("another thing's secret never gets the credential: %j, %s", (schemes, name, description) => {
  const schema = { required: [name], properties: { [name]: { ...text, description } } };
  expect(panelOf(schemes, { schema }).request.body).toEqual({ json: { [name]: 'a' } });
});
