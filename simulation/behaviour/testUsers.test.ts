import { testUsers } from '../facts';
import { bank, open, seeded, slim, verify } from '../fixtures/portal';

describe('test users', () => {
  const requests = {
    'user-link': [{ operation: 'deposit', distribution: { type: 'fixed', amount: 5 } }, ...verify],
    'pay-link': [{ operation: 'switch' }, { operation: 'action', action: { id: seeded.cancel } }],
  };

  test.each(Object.keys(requests))('of %s end as their descriptions say', async (scope) => {
    const users = testUsers({ contracts: slim }, scope);
    expect(users.size).toBe(scope === 'user-link' ? 13 : 11);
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
