import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { changeFolder } from './changeFolder';
import { listFiles, writeFile } from './tree';

let dir;
beforeEach(() => {
  dir = mkdtempSync(path.join(tmpdir(), 'changed-'));
  writeFile(dir, 'a.txt', 'old');
});
afterEach(() => rmSync(dir, { recursive: true }));

test('an interrupt during the writing leaves nothing behind', () => {
  const program = `
    const { changeFolder } = require(${JSON.stringify(path.join(__dirname, 'changeFolder.ts'))});
    changeFolder(process.argv[1], process.argv[1], (staged) => {
      require('node:fs').writeFileSync(staged + '/b.txt', 'new');
      process.kill(process.pid, 'SIGINT');
      return ['a.txt'];
    });`;
  const { status } = spawnSync(process.execPath, ['--require', 'tsx/cjs', '-e', program, dir]);
  expect([status, readdirSync(dir)]).toEqual([130, ['a.txt']]);
});

test('a change that cannot be finished is undone', async () => {
  writeFile(dir, 'z/inner.txt', 'old');
  const change = changeFolder(dir, dir, (staged) => {
    ['b.txt', 'z'].forEach((name) => writeFile(staged, name, 'new'));
    return ['a.txt'];
  });
  await expect(change).rejects.toThrow(/nothing was changed.*z is in the way/);
  expect(listFiles(dir).sort()).toEqual(['a.txt', 'z/inner.txt']);
});
