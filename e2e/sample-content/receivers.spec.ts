import { spawn, spawnSync } from 'node:child_process';
import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { cleanEnv, npmRun, root, run } from '../support/builds';

const secret = 'a-test-sécret';
// Spaced oddly and not ASCII, so that only a check of the raw bytes passes.
const body = '{ "eventType":"task-status-updated",  "name": "Zoë" }\n';
const sign = (text, key = secret) => createHmac('sha256', key).update(text).digest('hex');

const receivers = { 'receiver.mjs': process.execPath, 'receiver.py': 'python3' };

for (const [name, program] of Object.entries(receivers)) {
  const file = path.join(root, 'docs/guides/webhooks/_receivers', name);

  const test = base.extend({
    receiverSecret: [secret, { option: true }],
    oldSecret: ['', { option: true }],
    receiver: async ({ receiverSecret, oldSecret }, use) => {
      const env = cleanEnv({
        WEBHOOK_SECRET: receiverSecret,
        OLD_WEBHOOK_SECRET: oldSecret,
        PORT: '0',
      });
      const child = spawn(program, [file], { env, stdio: ['ignore', 'pipe', 'ignore'] });
      const closed = once(child, 'close');
      let log = '';
      child.stdout.on('data', (chunk) => (log += chunk));
      const stop = () => (child.kill(), closed);
      try {
        await expect.poll(() => log).toMatch(/http:\/\/127\.0\.0\.1:\d+\S*\s/);
        const [url] = log.match(/http:\S+/);
        await use({
          url,
          async post(text, signature, id = randomUUID()) {
            const signed = signature === undefined ? {} : { 'X-HMAC-Signature-Sha-256': signature };
            const headers = { 'ce-id': id, ...signed };
            return (await fetch(url, { method: 'POST', body: text, headers })).status;
          },
          /** Stops the receiver first, so that its log is whole. */
          async handled() {
            await stop();
            return log.match(/(?<=Handled )\S+/g) ?? [];
          },
        });
      } finally {
        await stop();
      }
    },
  });

  test.describe(name, () => {
    test.skip(spawnSync(program, ['--version']).status !== 0, `${program} is not on PATH`);

    test('accepts a good signature', async ({ receiver }) => {
      expect(await receiver.post(body, sign(body))).toBe(200);
      expect(await receiver.handled()).toEqual(['task-status-updated']);
    });

    test('refuses a changed body, and a missing or malformed signature', async ({ receiver }) => {
      const good = sign(body);
      expect(await receiver.post(body.replace('Zoë', 'Zoe'), good)).toBe(401);
      expect(await receiver.post(JSON.stringify(JSON.parse(body)), good)).toBe(401);
      const bad = [
        undefined,
        '',
        good.slice(2),
        `${good}zz`,
        'é'.repeat(64),
        sign(body, 'other'),
        sign(body, ''),
      ];
      for (const signature of bad) {
        expect(await receiver.post(body, signature), `signature ${signature}`).toBe(401);
      }
      expect(await receiver.handled()).toEqual([]);
    });

    test('acknowledges a duplicate and handles it once', async ({ receiver }) => {
      for (const id of ['first', 'first', 'second']) {
        expect(await receiver.post(body, sign(body), id)).toBe(200);
      }
      expect(await receiver.handled()).toHaveLength(2);
    });

    test('does not count a refused or failed delivery as seen', async ({ receiver }) => {
      expect(await receiver.post(body, sign('other'), 'first')).toBe(401);
      expect(await receiver.post('{', sign('{'), 'first')).toBe(500);
      expect(await receiver.post(body, sign(body), '')).toBe(400);
      expect(await receiver.post(body, sign(body), 'first')).toBe(200);
      expect(await receiver.handled()).toHaveLength(1);
    });

    test('does not start without a secret', async () => {
      const result = await run(program, [file], { env: { WEBHOOK_SECRET: '', PORT: '0' } });
      expect(result).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('WEBHOOK_SECRET'),
      });
    });

    test.describe('during a rotation', () => {
      test.use({ oldSecret: 'the-old-secret' });

      test('accepts either secret, and no third', async ({ receiver }) => {
        const statusWith = (key) => receiver.post(body, sign(body, key));
        const statuses = await Promise.all([secret, 'the-old-secret', 'other'].map(statusWith));
        expect(statuses).toEqual([200, 200, 401]);
      });
    });

    test.describe('with the secret of the samples', () => {
      test.use({ receiverSecret: 'your-api-secret' });

      test('answers webhook:send as the guide says', async ({ receiver }) => {
        const send = (WEBHOOK_SECRET, ...flags) =>
          npmRun('webhook:send', ['task-status-updated', receiver.url, ...flags], {
            env: { WEBHOOK_SECRET },
          });
        const ended = (status, text) => ({ status, stdout: expect.stringContaining(text) });

        expect(await send('', '--id', 'one')).toMatchObject(ended(0, '200 OK\naccepted'));
        expect(await send('wrong')).toMatchObject(ended(1, '401 Unauthorized\nbad signature'));
        const flags = ['--secret', 'your-api-secret', '--id', 'one', '--product', 'paylink'];
        expect(await send('wrong', ...flags)).toMatchObject(ended(0, '200 OK\nduplicate'));
        expect(await receiver.handled()).toEqual(['task-status-updated']);
      });
    });
  });
}
