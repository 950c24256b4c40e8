import { as, bank, card, open, origin, seeded, slim, verify } from '../fixtures/portal';

const linked = { linkedAccount: seeded.linkedAccount, tasks: verify };

describe('errors', () => {
  const provocations = {
    40001: ({ send }) => send('POST /secrets', '{'),
    40002: ({ send }) => send('GET /user?cursor=garbage'),
    40011: ({ send }) => send('GET /income/nobody'),
    40012: async ({ send }) => {
      await send('POST /secrets', { name: 'a' }, { 'Idempotency-Key': '1' });
      return send('POST /secrets', { name: 'b' }, { 'Idempotency-Key': '1' });
    },
    40020: ({ send }) => send(`DELETE /secrets/${seeded.secret}`),
    40021: async ({ send }) => {
      await send(`PUT /user/${seeded.user}/end-monitoring`);
      return send('POST /task-workflow/from-linked-account', linked);
    },
    40030: ({ send }) =>
      send('POST https://sandbox-api.example.com/access-token', { identifier: 'a', cards: [card] }),
    40101: ({ send }) => send('GET /user', undefined, { 'x-api-secret': '' }),
    40102: async ({ send, tokenFor, advance }) => {
      const token = await tokenFor('a', { tokenLifetime: 1800 });
      await advance(1800);
      return send('POST /company/search', {}, { 'x-public-token': token });
    },
    40103: async ({ send, tokenFor }) =>
      send('GET /pay-link/accounts', undefined, {
        ...as(seeded.user),
        'x-public-token': await tokenFor('other'),
      }),
    40401: ({ send }) => send('GET /task/none/status'),
    42201: ({ send }) => send('GET /user?limit=500'),
    42901: async ({ send, ok }) => {
      for (let count = 0; count < 120; count++) await ok('GET /secrets');
      return send('GET /secrets');
    },
    50001: ({ send }) => send('GET /user', undefined, { prefer: 'code=500' }),
  };

  test('each documented code has a provocation', () => {
    expect(Object.keys(provocations).map(Number)).toEqual(slim[0].schemas.ErrorCode.enum);
  });

  test.each(Object.keys(provocations))('%s', async (code) => {
    const { status, body } = await provocations[code](open());
    expect([status, body.code]).toEqual([Number(code.slice(0, 3)), Number(code)]);
  });

  test.each([
    [
      'accounts.0.routingNumber',
      'POST /access-token',
      { identifier: 'a', accounts: [{ ...bank, routingNumber: '1' }] },
    ],
    ['limit', 'GET /user?limit=500'],
    ['accountId', 'GET /pay-link/action-history'],
    ['eventTypes.0', 'POST /webhooks/endpoints', { url: origin, eventTypes: ['task-updated'] }],
    [
      'distribution.amount',
      'POST /task/create',
      { ...linked, product: 'deposit', distribution: { type: 'percent', amount: 250 } },
    ],
    [
      'distribution.amount',
      'POST /task/create',
      { ...linked, product: 'deposit', distribution: { type: 'fixed' } },
    ],
  ])('a 422 names %s', async (path, line, body = undefined) => {
    expect((await open().send(line, body, as(seeded.user))).body.errors).toMatchObject([{ path }]);
  });

  test('the rate limit lifts after Retry-After', async () => {
    const api = open();
    await api.advance(Number((await provocations[42901](api)).headers.get('retry-after')));
    expect((await api.send('GET /secrets')).status).toBe(200);
  });
});
