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

test('the same holds for a build that kept no list of its files', async () => {
  const kept = { '404.html': 'lost', '.nojekyll': '' };
  const generated = '<meta name=generator content="Docusaurus v3">';
  fill(dir, {
    ...owners,
    ...kept,
    'assets/js/main.0123abcd.js': '',
    'old.html': generated,
    'mine.html': 'Mine.',
  });
  await build(kept);
  expect(contents()).toEqual({ ...owners, ...kept, 'mine.html': 'Mine.' });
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
