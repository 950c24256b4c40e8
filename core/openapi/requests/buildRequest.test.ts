import { buildRequest } from './buildRequest';
import { operation, withBody } from './fixtures/operations';
import { curl } from './languages/curl';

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

test('a form in curl can be read', () => {
  const example = { email: 'jo@example.com', card: { cvc: '123' } };
  const encoding = { card: { style: 'deepObject' } };
  const form = withBody('application/x-www-form-urlencoded', { example, encoding });
  expect(
    curl(buildRequest(...form))
      .split(' \\\n  ')
      .slice(1),
  ).toEqual(["--data-urlencode 'email=jo@example.com'", "-d 'card[cvc]=123'"]);
});
