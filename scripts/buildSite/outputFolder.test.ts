import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { listFiles, writeFile } from '../../core/files/tree';
import { manifestName, replaceBuild } from './outputFolder';

let dir;
beforeEach(() => (dir = mkdtempSync(path.join(tmpdir(), 'out-'))));
afterEach(() => rmSync(dir, { recursive: true }));

const fill = (folder, files) =>
  Object.entries(files).forEach(([name, text]) => writeFile(folder, name, text));
const build = (files) => replaceBuild(dir, async (staged) => fill(staged, files));
const contents = () =>
  Object.fromEntries(
    listFiles(dir)
      .filter((name) => name !== manifestName)
      .map((name) => [name, readFileSync(path.join(dir, name), 'utf8')]),
  );
const owners = { '.git/HEAD': 'main', CNAME: 'docs.example.com', 'guides/note.txt': 'Mine.' };

test("a build replaces the last one's files and no others", async () => {
  await build({ 'index.html': 'one', 'guides/old.html': 'old' });
  fill(dir, owners);
  await build({ 'index.html': 'two' });
  expect(contents()).toEqual({ ...owners, 'index.html': 'two' });
});

test("another site's folder is refused, however much it looks like a build of ours", async () => {
  const generated = '<meta name=generator content="Docusaurus v3">';
  const other = {
    '404.html': generated,
    '.nojekyll': '',
    'assets/js/main.0123abcd.js': '',
    'index.html': generated,
  };
  fill(dir, other);
  await expect(build({ 'index.html': 'ours' })).rejects.toThrow('not an earlier build');
  expect(contents()).toEqual(other);
});

test('the list of files names none of them', async () => {
  await build({ 'partners/bigbank.html': 'unlisted' });
  expect(readFileSync(path.join(dir, manifestName), 'utf8')).not.toContain('bigbank');
});

test('a list of plain names, as version 1 wrote it, still says what is ours', async () => {
  fill(dir, { ...owners, 'old.html': '', [manifestName]: '["old.html"]' });
  await build({ 'index.html': 'new' });
  expect(contents()).toEqual({ ...owners, 'index.html': 'new' });
});

test('a build clears what a killed one left, and not what a running one is writing', async () => {
  const [killed, running] = [spawnSync('node', ['-e', '']).pid, process.ppid].map(
    (pid) => `.docusaurus-staging-${pid}-abcdef/new/index.html`,
  );
  fill(dir, { [killed]: '', [running]: '' });
  await build({ 'index.html': 'new' });
  expect(contents()).toEqual({ [running]: '', 'index.html': 'new' });
});

test("a build that would write over an owner's file changes nothing", async () => {
  await build({ 'index.html': 'one' });
  fill(dir, owners);
  await expect(build({ 'index.html': 'two', CNAME: 'other' })).rejects.toThrow(/holds CNAME/);
  expect(contents()).toEqual({ ...owners, 'index.html': 'one' });
});

test('a build that fails leaves the last one whole', async () => {
  await build({ 'index.html': 'one' });
  const failing = async (staged) => {
    fill(staged, { 'index.html': 'half' });
    throw new Error('A link is broken.');
  };
  await expect(replaceBuild(dir, failing)).rejects.toThrow('A link is broken.');
  expect(contents()).toEqual({ 'index.html': 'one' });
});
