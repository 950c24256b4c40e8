import fc from 'fast-check';
import { operation } from '../openapi/requests/fixtures/operations';
import { describeRunnable } from './describeRunnable';
import { compose } from './draft';
import { isSecretName } from './secretNames';
import { splitSecrets } from './secrets';
import { SentSecrets } from './SentSecrets';

const text = (more) => ({ type: 'string', ...more });
const schemas = {
  Hidden: text({ format: 'password' }),
  Account: {
    type: 'object',
    properties: {
      name: text(),
      phrase: { anyOf: [{ $ref: '#/components/schemas/Hidden' }, { type: 'null' }] },
      recovery: { type: 'array', items: text({ writeOnly: true }) },
      parent: { $ref: '#/components/schemas/Account' },
    },
  },
};

function runnableOf(type = 'application/json', example = { name: 'Ada', phrase: 'shown' }) {
  const parameters = [
    { name: 'X-Api-Key', in: 'header', schema: text() },
    { name: 'gate', in: 'query', schema: text({ format: 'password' }) },
    { name: 'page_token', in: 'query', schema: text() },
  ];
  const content = { [type]: { schema: { $ref: '#/components/schemas/Account' }, example } };
  const fields = { parameters, requestBody: { content } };
  return describeRunnable(...operation(fields, { components: { schemas } }), {});
}

test.each(
  'password newPassword password_confirmation X-Api-Key apikey client_secret accessToken private_key_pem cvv PIN'.split(
    ' ',
  ),
)('%s is the name of a credential', (name) => expect(isSecretName(name)).toBe(true));

test.each(
  'name author pageToken next_token Idempotency-Key tokenLifetime max_tokens secretId projectKey shipping checkout_session authorization'.split(
    ' ',
  ),
)('%s is not the name of a credential', (name) => expect(isSecretName(name)).toBe(false));

test('a bare key is a credential in a query or a header, and data in a body', () => {
  expect(['query', 'header', 'body'].map((at) => isSecretName('key', at))).toEqual([
    true,
    true,
    false,
  ]);
});

test('each kind of credential leaves a draft, and the other edits stay', () => {
  const runnable = runnableOf();
  const body = {
    name: 'Grace',
    phrase: 'zq1',
    parent: { recovery: ['zq2'], credentials: { user: 'zq3' } },
  };
  const { harmless, secrets } = splitSecrets(runnable, {
    parameters: { 'header X-Api-Key': 'zq4', 'query gate': 'zq5', 'query page_token': 'third' },
    body: JSON.stringify(body),
    headers: 'Prefer: code=404\nAuthorization: Bearer zq6\nzq7',
  });
  expect(secrets.map(({ value }) => value).sort()).toEqual([
    'zq1',
    'zq2',
    'zq3',
    'zq4',
    'zq5',
    'zq6',
  ]);
  expect(JSON.stringify(harmless)).not.toContain('zq');
  expect(compose(runnable, harmless).request).toMatchObject({
    target: '/a?page_token=third',
    body: { json: { name: 'Grace', phrase: 'shown' } },
    headers: expect.arrayContaining([['Prefer', ['code=404']]]),
  });
});

test('no start of a body that is being typed keeps its credential', () => {
  const typed = '{"name": "Grace", "phrase": "zq-zq", "parent": {"password": "zq"}}';
  for (let length = 0; length <= typed.length; length++) {
    const { harmless } = splitSecrets(runnableOf(), { body: typed.slice(0, length) });
    expect(harmless.body).not.toContain('z');
  }
});

test('a body that is typed as text gives up its credential too', () => {
  const runnable = runnableOf('application/xml', '<a><phrase>shown</phrase></a>');
  expect(splitSecrets(runnable, { body: '<a><phrase>zq</phrase></a>' })).toMatchObject({
    harmless: { body: expect.not.stringContaining('zq') },
    secrets: expect.arrayContaining([{ name: 'phrase', value: 'zq' }]),
  });
});

function scrubbed(value, data, known = '') {
  const sent = new SentSecrets();
  sent.add([{ name: 'phrase', value }], () => known);
  return sent.scrub(data);
}

test('a sent credential leaves a state in any spelling', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (middle) => {
    const value = `zq-${middle}-zq`;
    const state = {
      record: { note: `it is ${value}.` },
      answer: JSON.stringify({ echo: JSON.stringify([value]) }),
      address: `/a?x=${encodeURIComponent(value)}&${new URLSearchParams({ y: value })}`,
      calls: { [value]: 1 },
    };
    expect(JSON.stringify(scrubbed(value, state))).not.toContain('zq');
  });
  fc.assert(property, { seed: 19 });
});

test('a short or common credential leaves only its own field', () => {
  const state = {
    phrase: '123',
    id: 'a123',
    count: 123,
    pin: 123,
    text: '{"phrase": "123", "n": 123}',
  };
  expect(scrubbed('123', state)).toEqual({
    ...state,
    phrase: '••••••',
    pin: 0,
    text: '{"phrase": "••••••", "n": 123}',
  });
  expect(scrubbed('pending', { status: 'pending', phrase: 'pending' }, 'pending')).toEqual({
    status: 'pending',
    phrase: '••••••',
  });
});

test('a token that the simulator made up still works after the reader has pasted it', () => {
  const state = { token: 'b7c1f0d2-4a6e-4c35' };
  expect(scrubbed(state.token, state, JSON.stringify(state))).toEqual(state);
});

test('the start of an earlier credential is not taken for a made-up token', () => {
  const sent = new SentSecrets();
  sent.add([{ name: 'phrase', value: 'correct-horse-battery' }], () => '');
  sent.add([{ name: 'phrase', value: 'correct-horse' }], () => 'correct-horse-battery');
  expect(sent.scrub(['correct-horse', 'correct-horse-battery'])).toEqual(['••••••', '••••••']);
});
