import { as, card, day, open, seeded } from '../fixtures/portal';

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
    expect((await accountOf()).account).toMatchObject({
      plans: [{ status: 'active', pendingChange: { type: 'cancel', startDate: '2026-03-18' } }],
      billing: { amount: 0 },
      items: [],
    });
    expect((await accountOf()).actions[0]).toEqual({ ...action, disabled: true });
    const again = signIn(token, 'test-good', [{ operation: 'action', action }]);
    await expect(again).rejects.toThrow('cancel-plan is disabled');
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

test('each list filters by what its reference says', async () => {
  const { ok, tokenFor } = open();
  await tokenFor('idle');
  const user = as(seeded.user);
  const quillnet = '64c2fb173e7ad10009c5d84a';
  const { account } = await ok('POST /pay-link/accounts', { companyId: quillnet }, user);
  const listed = async (target) => {
    const { data, accounts = data } = await ok(`GET ${target}`, undefined, user);
    return accounts;
  };
  expect(await listed(`/pay-link/accounts?companyId=${quillnet}`)).toEqual([account]);
  expect(await listed('/pay-link/accounts?status=initial')).toEqual([account]);
  expect(await listed(`/pay-link/action-history?accountId=${account._id}`)).toEqual([]);
  expect(await listed('/user?products=tax,deposit')).toMatchObject([{ identifier: seeded.user }]);
  expect(await listed(`/user/${seeded.user}/tasks?status=failed`)).toHaveLength(2);
  expect(await listed(`/user/${seeded.user}/tasks?payrollDataAvailable=false`)).toHaveLength(3);
});
