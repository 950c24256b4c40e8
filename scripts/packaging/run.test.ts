import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeFile } from '../../core/files/tree';

const top = mkdtempSync(path.join(tmpdir(), 'runner-'));
const cwd = path.join(top, 'portal');
afterAll(() => rmSync(top, { recursive: true }));

const env = { ...process.env, npm_config_offline: 'true', npm_config_cache: `${top}/cache` };
const npm = (dir, ...args) => execFileSync('npm', args, { cwd: dir, env, encoding: 'utf8' });
const run = () => spawnSync('node', ['.portal/run.mjs'], { cwd, env, encoding: 'utf8' });

/** Does what `update` does, with a package that only says which copy it is. */
function take(stamp) {
  const [name, version, source] = ['provider-docs', '2.0.0', path.join(top, stamp)];
  writeFile(source, 'package.json', JSON.stringify({ name, version }));
  writeFile(source, 'lib/stamp.txt', stamp);
  writeFile(source, 'scripts/run.mjs', `console.log('${stamp}');`);
  const [{ filename, integrity }] = JSON.parse(npm(source, 'pack', '--json'));
  const tarball = `.portal/${stamp}.tar.gz`;
  const dependencies = { [name]: `file:${tarball}` };
  const packages = {
    '': { dependencies },
    [`node_modules/${name}`]: { version, resolved: dependencies[name], integrity },
  };
  writeFile(cwd, tarball, readFileSync(path.join(source, filename)));
  writeFile(cwd, '.portal/run.mjs', readFileSync(path.join(__dirname, 'run.mjs')));
  writeFile(cwd, 'package.json', JSON.stringify({ dependencies, providerDocs: { stamp } }));
  writeFile(cwd, 'package-lock.json', JSON.stringify({ lockfileVersion: 3, packages }));
}

/** After that, npm no longer trusts its own record of what it installed. */
const build = () => writeFile(cwd, 'node_modules/.cache/bundle', '');

test('a portal runs the copy that an update gave it, though the version is the same', () => {
  take('first');
  expect(run().stdout).toBe('first\n');
  expect(run()).toMatchObject({ stdout: 'first\n', stderr: '' });

  build();
  take('second');
  expect(run().stdout).toBe('second\n');

  build();
  take('third');
  npm(cwd, 'install', '--no-audit');
  expect(run().stdout).toBe('third\n');
});
