import { bank, day, open, seeded, verify } from '../fixtures/portal';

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
