import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { slimContracts } from '../../core/simulator/contract/slimContracts';
import { exampleTest } from '../../core/simulator/exampleTest';
import { garden } from '../../core/simulator/fixtures/garden';
import { root, slim } from '../../simulation/fixtures/portal';
import { standaloneFile } from './bundle';

const folders = [];
afterAll(() => folders.forEach((dir) => rmSync(dir, { recursive: true })));

async function download(sources) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'simulator-'));
  folders.push(cwd);
  writeFileSync(path.join(cwd, 'simulator.mjs'), await standaloneFile(sources));
  const node = async (...flags) =>
    (await promisify(execFile)(process.execPath, flags, { cwd, timeout: 50_000 })).stdout;
  return { cwd, node };
}

describe('the file of a plain contract', () => {
  let cwd, node;
  beforeAll(async () => ({ cwd, node } = await download({ contracts: slimContracts([garden]) })));

  test('starts nothing when it is imported, and never keeps the process alive', async () => {
    const code = `import { createSimulator } from './simulator.mjs';
      const url = await createSimulator().listen();
      console.log((await fetch(url + '/plants')).status);`;
    writeFileSync(path.join(cwd, 'main.mjs'), code);
    expect(await node('main.mjs')).toBe('401\n');
  });

  test("passes the guide's test", async () => {
    writeFileSync(path.join(cwd, 'api.test.mjs'), exampleTest(garden.contract));
    expect(await node('--test')).toMatch(/pass 1\b/);
  });

  test('prints its address first, and takes the options as flags', async () => {
    const flags = ['--port', '0', '--now', '2026-03-09', '--seed', '1', '--strict'];
    const child = spawn(process.execPath, ['simulator.mjs', ...flags], { cwd });
    try {
      const [url] = await once(createInterface(child.stdout), 'line');
      const { now } = await (await fetch(`${url}/simulator/clock`)).json();
      const { status } = await fetch(`${url}/plants?zone=1`, { headers: { 'x-key': 'a' } });
      expect([now, status]).toEqual(['2026-03-09T00:00:00.000Z', 422]);
    } finally {
      child.kill();
    }
  });
});

test("the sample's Deposit back end passes its tests as downloaded", async () => {
  const simulationFile = path.join(root, 'simulation/index.ts');
  const { cwd, node } = await download({ contracts: slim, simulationFile });
  cpSync(path.join(root, 'static/examples/deposit'), cwd, { recursive: true });
  expect(await node('--test')).toMatch(/pass 5\b/);
  expect(await node('simulator.mjs', '--help')).toMatch(/--no-rate-limit/);
});
