import { startMock } from '../support/samples';
import { expect, test } from '@playwright/test';

let mock;
test.beforeAll(async () => (mock = await startMock()));
test.afterAll(() => mock.stop());

for (const state of ['queued', 'processing', 'completed', 'failed']) {
  test(`Prefer: example=${state} makes the mock answer with that state`, async ({ request }) => {
    const headers = { 'x-public-token': 'any', prefer: `example=${state}` };
    const answer = await request.get(`${mock.urls.userlink}/task/65f0a2e97be2d90013a4c8d2/status`, {
      headers,
    });
    expect((await answer.json()).data.task.status).toBe(state);
  });
}

const headers = { 'x-api-key': 'any', 'x-api-secret': 'any', 'content-type': 'application/json' };

test('a 422 names the field that is wrong', async ({ request }) => {
  const account = { accountNumber: '220000000', routingNumber: '12', type: 'checking' };
  const answers = [
    await request.get(`${mock.urls.userlink}/user?limit=500`, { headers }),
    await request.post(`${mock.urls.userlink}/access-token`, {
      headers,
      data: { identifier: 'user-1', accounts: [account] },
    }),
  ];
  expect(answers.map((answer) => answer.status())).toEqual([422, 422]);
  expect(await answers[0].text()).toMatch(/"limit"/);
  expect(await answers[1].text()).toMatch(/routingNumber/);
  expect(await answers[1].text()).not.toMatch(/"identifier"/);
});

test("a body that is not JSON gets the contract's error", async ({ request }) => {
  const answer = await request.post(`${mock.urls.userlink}/access-token`, {
    headers,
    data: Buffer.from('{'),
  });
  expect([answer.status(), (await answer.json()).code]).toEqual([400, 40001]);
});
