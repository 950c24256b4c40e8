// Runs a `provider-docs` command, after installing the packages if they are missing or outdated.
// `provider-docs update` replaces this folder.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inPortal = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
const read = (file) =>
  existsSync(inPortal(file)) ? new TextDecoder().decode(readFileSync(inPortal(file))) : undefined;
const readJson = (file) => JSON.parse(read(file) ?? '{}');

const { dependencies, devDependencies, providerDocs } = readJson('package.json');
const { packages: installed = {} } = readJson('node_modules/.package-lock.json');

function isInstalled([name, wanted]) {
  const found = installed[`node_modules/${name}`];
  if (wanted.startsWith('file:.portal/')) {
    const stamp = read(`node_modules/${name}/lib/stamp.txt`);
    return found?.resolved === wanted && stamp === providerDocs.stamp;
  }
  return /^\d+\.\d+\.\d+$/.test(wanted) ? found?.version === wanted : found !== undefined;
}

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing dependencies...');
  // npm and the bundler know a package by its version alone, and two copies may have the same one.
  for (const folder of ['provider-docs', '.cache'])
    rmSync(inPortal(`node_modules/${folder}`), { recursive: true, force: true });
  // npm's output goes to stderr, so that a command's own output stays machine-readable.
  const options = { cwd: inPortal(''), shell: true, stdio: [0, 2, 2] };
  const { status } = spawnSync('npm install --no-audit --no-fund', options);
  if (status !== 0) process.exit(status ?? 1);
}

await import(new URL('../node_modules/provider-docs/scripts/run.mjs', import.meta.url));
