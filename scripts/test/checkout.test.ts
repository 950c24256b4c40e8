import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { projectRoot } from '../command/runCommand';

const read = (file) => readFileSync(path.join(projectRoot, file), 'utf8');
const { engines } = JSON.parse(read('package.json'));
// The library with which Docusaurus, like npm, checks a package's engines.
const { satisfies } = createRequire(require.resolve('@docusaurus/core/package.json'))('semver');
const oldestVersions = engines.node.split('||').map((range) => /\d+(\.\d+)?/.exec(range)[0]);

test.each(oldestVersions)('every package installs on Node %s, as the README says', (oldest) => {
  const version = `${oldest}.0.0`.split('.', 3).join('.');
  const refusing = Object.entries(JSON.parse(read('package-lock.json')).packages)
    .filter(([, locked]) => !satisfies(version, locked.engines?.node ?? '*'))
    .map(([name]) => name);
  expect(refusing).toEqual([]);
  for (const page of ['README.md', 'manual/adopting.md', 'scripts/packaging/projectFiles.ts'])
    expect(/Node\.js (.*?) and later/.exec(read(page))[1].split(/, (?:or )?/)).toContain(oldest);
});

test('a checkout has the line ends that the format check wants, also where Git would write CRLF', () => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'checkout-'));
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd, stdio: 'pipe' });
  copyFileSync(path.join(projectRoot, '.gitattributes'), path.join(cwd, '.gitattributes'));
  writeFileSync(path.join(cwd, 'a.ts'), 'one\ntwo\n');
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=out/');
  expect(readFileSync(path.join(cwd, 'out/a.ts'), 'utf8')).toBe('one\ntwo\n');
  rmSync(cwd, { recursive: true });
});
