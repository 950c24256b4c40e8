import { buildRequest } from './buildRequest';
import { operation } from './fixtures/operations';

const versioned = 'application/vnd.shop.v2+json';

test.each([
  [[versioned], {}, versioned],
  [['application/pdf'], {}, 'application/pdf'],
  [['application/xml', 'application/json'], {}, 'application/json'],
  [['application/json', 'application/xml'], { mediaType: 'application/xml' }, 'application/xml'],
  [[versioned], { extraHeaders: [['Accept', 'text/csv']] }, 'text/csv'],
  [['application/json; charset=utf-8'], {}, undefined],
  [['*/*'], {}, undefined],
  [[], {}, undefined],
])('an answer in %j, with %j, is asked for as %s', (types, given, accept) => {
  const content = Object.fromEntries(types.map((type) => [type, {}]));
  const responses = { 200: { content }, 404: { content: { 'application/problem+json': {} } } };
  const { headers } = buildRequest(...operation({ responses }), given);
  expect(headers).toEqual(accept ? [['Accept', [accept]]] : []);
});

test('a GET does not send an optional body that has no fields', () => {
  const content = {
    'application/x-www-form-urlencoded': {
      schema: { type: 'object', additionalProperties: false },
    },
  };
  const { body, headers } = buildRequest(
    ...operation({ requestBody: { content } }, { method: 'GET' }),
  );
  expect([body, headers]).toEqual([undefined, []]);
});

describe('a credential appears once', () => {
  const key = (name) => ({ type: 'apiKey', in: 'header', name });
  const components = { securitySchemes: { id: key('ACME-CLIENT-ID'), secret: key('ACME-SECRET') } };
  const text = { type: 'string', example: 'a' };
  const properties = { client_id: text, secret: text, id: text };
  const sent = (media) =>
    buildRequest(
      ...operation(
        {
          security: [{ id: [], secret: [] }],
          parameters: [{ name: 'acme-secret', in: 'header', required: true }],
          requestBody: { content: { 'application/json': media } },
        },
        { components },
      ),
    );

  test('though the body and a parameter offer it too', () => {
    const { headers, body } = sent({ schema: { type: 'object', properties } });
    expect(headers.map(([name]) => name)).toEqual([
      'ACME-CLIENT-ID',
      'ACME-SECRET',
      'Content-Type',
    ]);
    expect(body.json).toEqual({ id: 'a' });
  });

  test("unless the body requires it, or the contract's own example has it", () => {
    const schema = { type: 'object', properties };
    expect(sent({ schema: { ...schema, required: ['secret'] } }).body.json).toHaveProperty(
      'secret',
    );
    expect(sent({ schema, example: { secret: 'b' } }).body.json).toEqual({ secret: 'b' });
  });
});
