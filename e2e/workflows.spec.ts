import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { run } from './support/builds';
import { portal } from './support/ownSite';
import { startSimulator } from './support/simulator';
import { expect, test } from './support/test';

test('redocly respect runs every published workflow against simulator.mjs', async ({ site }) => {
  const folder = path.join(site.dir, 'openapi', 'workflows');
  test.skip(!existsSync(folder), 'this portal has no workflows');
  test.setTimeout(600_000);
  const receiver = createServer((_request, response) => response.end());
  await new Promise((done) => receiver.listen(0, '127.0.0.1', done));
  const simulator = await startSimulator(site.dir);
  const servers = ['simulator', ...portal.products.map(({ slug }) => slug)].flatMap((name) => [
    '--server',
    `${name}=${simulator.url}`,
  ]);
  const input = ['--input', `receiverUrl=http://127.0.0.1:${receiver.address().port}/webhooks`];
  const env = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };
  try {
    for (const name of readdirSync(folder)) {
      await fetch(`${simulator.url}/simulator/reset`, { method: 'POST' });
      const args = ['respect', path.join(folder, name), ...servers, ...input];
      const { status, output } = await run('node_modules/.bin/redocly', args, { env });
      expect.soft(status, output).toBe(0);
    }
  } finally {
    receiver.close().closeAllConnections();
    await simulator.stop();
  }
});
