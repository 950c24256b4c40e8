import { open, seeded } from './fixtures/portal';

async function refusal(...request) {
  const { status, body } = await open().send(...request);
  return [status, body.errors?.map(({ path }) => path).join()];
}

test('a misspelt event type is refused', async () => {
  const { secrets } = (await open().ok('GET /secrets')).data;
  const endpoint = {
    url: 'https://hooks.example.com',
    secretId: secrets[0]._id,
    eventTypes: ['task-status-update'],
  };
  expect(await refusal('POST /webhooks/endpoints', endpoint)).toEqual([
    422,
    expect.stringContaining('eventTypes'),
  ]);
});

test.each([{ type: 'percent', amount: 250 }, { type: 'percent' }])(
  'the share %j is refused',
  async (distribution) => {
    const { send, tokenFor } = open();
    const { status, body } = await send('POST /simulator/sign-in', {
      publicToken: await tokenFor(seeded.user),
      username: 'test-good',
      tasks: [{ operation: 'deposit', distribution }],
    });
    expect([status, JSON.stringify(body)]).toEqual([422, expect.stringContaining('amount')]);
  },
);
