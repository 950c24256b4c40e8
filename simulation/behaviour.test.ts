import { createHmac } from 'node:crypto';
import { testUsers } from './facts';
import { as, bank, card, open, origin, seeded, slim } from './fixtures/portal';

const day = 86_400;
const verify = [{ operation: 'verify' }];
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

describe('test users', () => {
  const requests = {
    'user-link': [{ operation: 'deposit', distribution: { type: 'fixed', amount: 5 } }, ...verify],
    'pay-link': [{ operation: 'switch' }, { operation: 'action', action: { id: seeded.cancel } }],
  };

  test.each(Object.keys(requests))('of %s end as their descriptions say', async (scope) => {
    const users = testUsers({ contracts: slim }, scope);
    expect(users.size).toBe(11);
    for (const [username, { description }] of users) {
      const { tokenFor, signIn, ok, advance, taskOf } = open();
      const token = await tokenFor('new', { accounts: [bank] });
      const ids = await signIn(token, `${username}@example.com`, requests[scope]);
      const { prompt } = await ok(`GET /simulator/sign-in/${ids[0]}`);
      expect([username, Boolean(prompt)]).toEqual([username, description.startsWith('Is asked')]);
      if (prompt) await ok(`POST /simulator/sign-in/${ids[0]}`, { answer: 'any' });
      await advance(30);

      const reason = /fails?\b.* with `([a-z-]+)`/i.exec(description)?.[1];
      const only = ['deposit|switch', 'verify|action'].map((words) =>
        new RegExp(words).test(description),
      );
      const ends = (await Promise.all(ids.map(taskOf))).map((one) => one.failReason ?? one.status);
      const expected = only.map((isNamed) =>
        reason && (isNamed || !only.includes(true)) ? reason : 'completed',
      );
      expect([username, ends]).toEqual([username, expected]);
    }
  });

  test('a prompt that is left for five minutes fails the task', async () => {
    const { tokenFor, signIn, advance, taskOf } = open();
    const [id] = await signIn(await tokenFor('new'), 'test-code-mfa', verify);
    expect((await taskOf(id)).status).toBe('processing');
    await advance(300);
    expect((await taskOf(id)).failReason).toBe('user-abandon');
  });

  test('an unknown one is refused with the nearest name', async () => {
    const { tokenFor, signIn } = open();
    await expect(signIn(await tokenFor('new'), 'test-god', verify)).rejects.toThrow('test-good');
  });
});

describe('payroll', () => {
  test('a deposit waits for its account, moves through its states and shows in the data', async () => {
    const { tokenFor, signIn, ok, events } = open();
    const deposit = { operation: 'deposit', distribution: { type: 'percent', amount: 30 } };
    const [id] = await signIn(await tokenFor('new'), 'test-good', [deposit]);
    expect((await ok(`GET /simulator/sign-in/${id}`)).needs).toEqual(['account']);
    await ok('PUT /user', { identifier: 'new', data: { bankAccounts: [bank] } });
    const states = events('task-status-updated').map(({ data }) => data.status);
    expect(states).toEqual(['queued', 'processing', 'completed']);
    expect((await ok('GET /deposit-accounts/new')).data).toMatchObject([
      { ...bank, distributionAmount: 30 },
    ]);
    expect((await ok('GET /income/new')).data).toEqual([]);
  });

  test('onFail can end a workflow', async () => {
    const { tokenFor, signIn, ok, events } = open();
    await signIn(await tokenFor('new'), 'test-no-data', [
      { operation: 'tax', onFail: 'finish' },
      ...verify,
    ]);
    expect((await ok('GET /user/new/tasks')).data).toMatchObject([{ product: 'tax' }]);
    expect(events('task-workflow-finished')).toMatchObject([{ data: { status: 'failed' } }]);
  });

  test('co-auth asks again after a wrong code', async () => {
    const { ok, advance } = open();
    const start = { identifier: seeded.user, companyId: seeded.employer, tasks: verify };
    const { task: taskId } = await ok('POST /task-workflow', start);
    await advance(10);
    const signInOf = async () => (await ok(`GET /task/${taskId}/details`)).authentication;
    for (const answer of ['000000', '482913']) {
      await ok('POST /task/message', { taskId, promptId: (await signInOf()).prompt._id, answer });
    }
    expect(await signInOf()).toEqual({ authenticated: true, method: 'co-auth' });
  });

  test('statements page to their end, and a cursor keeps to its list and its day', async () => {
    const { ok, send, advance } = open();
    const list = `GET /statements/${seeded.user}`;
    const pages = [await ok(list)];
    while (pages.at(-1).nextCursor)
      pages.push(await ok(`${list}?cursor=${pages.at(-1).nextCursor}`));
    const dates = pages.flatMap(({ data }) => data.map(({ date }) => date));
    expect(pages.map(({ data }) => data.length)).toEqual([10, 10, 6]);
    expect(dates).toEqual([...new Set(dates)].sort().reverse());
    const cursor = `?cursor=${pages[0].nextCursor}`;
    expect((await send(`GET /timesheets/${seeded.user}${cursor}`)).body.code).toBe(40002);
    await advance(day);
    expect((await send(list + cursor)).body.code).toBe(40002);
  });

  test('a file link gives a PDF for an hour', async () => {
    const { ok, simulator, advance } = open();
    const [{ task, form }] = (await ok(`GET /taxes/${seeded.user}`)).data;
    const { url } = await ok(`GET /task/${task}/file/${form._id}/generate-url`);
    await advance(3599);
    const pdf = await (await simulator.fetch(new Request(url))).text();
    expect(pdf).toMatch(/^%PDF-1.4\n.*Form w2 for 2025.*%%EOF\n$/s);
    expect(pdf.slice(Number(/startxref\n(\d+)/.exec(pdf)[1]))).toMatch(/^xref/);
    await advance(1);
    expect((await simulator.fetch(new Request(url))).status).toBe(403);
  });

  test('the daily refresh finds a new statement, until monitoring ends', async () => {
    const { ok, advance, events } = open();
    await advance(12 * day);
    expect(events('statements-added')).toMatchObject([
      { data: { statements: [{ date: '2026-03-20' }] } },
    ]);
    await advance(60);
    await ok(`PUT /user/${seeded.user}/end-monitoring`);
    const tasks = await ok(`GET /user/${seeded.user}/tasks`);
    await advance(2 * day);
    expect(await ok(`GET /user/${seeded.user}/tasks`)).toEqual(tasks);
    expect(events('linked-account-disconnected')).toHaveLength(1);
  });

  test('search forgives a slip and leaves out manual deposits', async () => {
    const names = async (query) =>
      (await open().ok('POST /company/search', { query })).data.map(({ name }) => name);
    expect([await names('larkspr'), await names('Harrow')]).toEqual([['Larkspur Grocers'], []]);
  });
});

describe('merchants', () => {
  test('a cancelled plan shows in the account and its history, and ends with its period', async () => {
    const { tokenFor, signIn, ok, advance } = open();
    const token = await tokenFor('new');
    const accountOf = async () =>
      (await ok('GET /pay-link/accounts', undefined, as('new'))).accounts[0];
    await signIn(token, 'test-good', [{ operation: 'present' }]);
    const { _id, actions } = await accountOf();
    const action = actions.find(({ type }) => type === 'cancel-plan');
    const [task] = await signIn(token, 'test-good', [{ operation: 'action', action }]);
    const history = await ok(`GET /pay-link/action-history?accountId=${_id}`, undefined, as('new'));
    expect(history.data).toMatchObject([{ task, type: 'cancel-plan', status: 'completed' }]);
    expect((await accountOf()).account.plans[0].pendingChange).toEqual({ startDate: '2026-03-18' });
    await advance(9 * day);
    expect((await accountOf()).account).toMatchObject({
      plans: [{ status: 'cancelled' }],
      billing: { amount: 0 },
    });
  });

  test('a switch connects the account that was added, and only its user sees it', async () => {
    const { tokenFor, signIn, ok, send } = open();
    const token = await tokenFor('new', { cards: [card] });
    const added = await ok('POST /pay-link/accounts', { companyId: seeded.merchant }, as('new'));
    await signIn(token, 'test-good', [{ operation: 'switch' }]);
    const read = `GET /pay-link/accounts/${added.account._id}`;
    const { account } = await ok(read, undefined, as('new'));
    expect(account.account.paymentMethods[0]).toEqual({
      type: 'card',
      lastFour: '4444',
      isPrimary: true,
    });
    expect((await send(read, undefined, as(seeded.user))).status).toBe(404);
  });

  test('one address serves both versions', async () => {
    const { ok } = open();
    const first = async (headers) =>
      (await ok('GET /pay-link/accounts', undefined, headers)).accounts[0];
    const [v1, v2] = [
      await first({ 'user-identifier': seeded.user }),
      await first(as(seeded.user)),
    ];
    expect([v1.connectionStatus, v1.status, v2.status]).toEqual([
      'connected',
      undefined,
      'connected',
    ]);
    expect(v1.actions[0].actionId).toBe(v2.actions[0].id);
  });

  test('a series needs three steady charges', async () => {
    const { ok, tokenFor } = open();
    await tokenFor('new');
    const seriesAfter = async (...dates) => {
      const transactions = dates.map((date) => ({
        id: date,
        date,
        description: 'QUILLNET 1',
        amount: 9,
      }));
      await ok('POST /pay-link/financial-transactions/find-company', { transactions }, as('new'));
      return (await ok('GET /pay-link/recurring-financial-transactions', undefined, as('new')))
        .data;
    };
    expect(await seriesAfter('2025-11-30', '2025-12-31', '2025-12-31')).toEqual([]);
    expect(await seriesAfter('2026-01-31')).toMatchObject([
      { cycle: 'monthly', nextExpectedDate: '2026-02-28' },
    ]);
  });
});

describe('credentials and events', () => {
  test('a revoked token stops working', async () => {
    const { ok, send, tokenFor } = open();
    const token = await tokenFor('new');
    await ok(`PUT /access-token/${token}/revoke`);
    expect((await send('POST /company/search', {}, { 'x-public-token': token })).body.code).toBe(
      40102,
    );
  });

  test('an idempotency key replays for a day', async () => {
    const { ok, advance } = open();
    const create = async (headers) => (await ok('POST /secrets', { name: 'a' }, headers))._id;
    const key = { 'Idempotency-Key': '1' };
    const ids = [await create(key), await create(key), await create()];
    await advance(day);
    ids.push(await create(key));
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 3]);
  });

  test('a secret can be rotated, and retries use the new settings', async () => {
    const posts = [];
    const deliver = async (post) => ({ status: posts.push(post) && 500 });
    const { ok, send, advance } = open({ deliver });
    await ok('POST /simulator/events', { name: 'task-status-updated' });
    const { _id: secretId, token } = await ok('POST /secrets', { name: 'New' });
    const settings = { url: `${origin}/new`, eventTypes: ['task-status-updated'], secretId };
    await ok(`PUT /webhooks/endpoints/${seeded.endpoint}`, settings);
    await ok(`DELETE /secrets/${seeded.secret}`);
    await advance(3600);

    const old = 'example-secret-5b90c1a47d2e';
    const signatures = [old, token, token, token].map((secret) =>
      createHmac('sha256', secret).update(posts[0].body).digest('hex'),
    );
    expect(posts.map(({ headers }) => headers['x-hmac-signature-sha-256'])).toEqual(signatures);
    expect(new Set(posts.map(({ headers }) => headers['ce-id'])).size).toBe(1);
    expect((await send('GET /user', undefined, { 'x-api-secret': old })).body.code).toBe(40101);
  });

  test('deleting an endpoint drops its retries', async () => {
    const deliver = jest.fn(async () => ({ status: 500 }));
    const { ok, advance } = open({ deliver });
    await ok('POST /simulator/events', { name: 'task-status-updated' });
    await ok(`DELETE /webhooks/endpoints/${seeded.endpoint}`);
    await advance(3600);
    expect(deliver).toHaveBeenCalledTimes(1);
  });

  test('an endpoint can name exactly the events that the contracts have', () => {
    const names = new Set(slim.flatMap(({ events }) => events.map(({ name }) => name)));
    expect(slim[0].schemas.EventType.enum).toEqual([...names]);
  });
});
