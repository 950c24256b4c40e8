import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';

export const root = path.resolve(__dirname, '../..');
export const sitesDir = path.join(root, '.e2e', 'sites');
export const locksDir = path.join(root, '.e2e', 'building');
/** For a test or fixture that builds: it may first have to wait for other builds. */
export const buildTimeout = 900_000;

/** The caller's environment without deployment settings, so that a test chooses its own. */
export function cleanEnv(env = {}) {
  const setting = /^(SITE_URL|BASE_URL|PROVIDERS_FILE|TYPESENSE_|MIXPANEL_|INIT_CWD|FORCE_COLOR)/;
  // A Git hook sets these, and they would point a fixture's commit at the caller's repository.
  const repository = /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE)$/;
  const inherited = Object.entries(process.env).filter(
    ([name]) => !setting.test(name) && !repository.test(name),
  );
  return { ...Object.fromEntries(inherited), ...env };
}

/** Runs a program to its end and never throws: the test asserts on status and output. */
export function run(program, args, { cwd = root, env = {} } = {}) {
  return new Promise((resolve) => {
    const child = spawn(program, args, {
      cwd,
      env: cleanEnv(env),
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const result = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (result.stdout += chunk));
    child.stderr.on('data', (chunk) => (result.stderr += chunk));
    child.on('error', (error) => (result.stderr += error.message));
    child.on('close', (status) =>
      resolve({ ...result, status, output: result.stdout + result.stderr }),
    );
  });
}

export async function succeed(program, args, options) {
  const { status, output, stdout } = await run(program, args, options);
  expect(status, output.slice(-6000)).toBe(0);
  return stdout;
}

export function npmRun(script, args = [], options = {}) {
  return run('npm', ['run', '--silent', script, '--', ...args], options);
}

/** The builds of one project share Docusaurus's working folder, so they take turns. */
export async function oneBuildAtATime(work, project = 'own') {
  const lock = path.join(locksDir, project);
  mkdirSync(locksDir, { recursive: true });
  while (!mkdirSync(lock, { recursive: true })) await sleep(250);
  try {
    return await work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}

/** The folder that `build` fills, which it is asked to do once per test run. */
export async function buildSiteOnce(name, project, build) {
  const dir = path.join(sitesDir, name);
  const isBuilt = () => existsSync(path.join(dir, 'index.html')) && existsSync(`${dir}.done`);
  if (isBuilt()) return dir;
  await oneBuildAtATime(async () => {
    if (isBuilt()) return;
    // Every test of a site that fails to build would otherwise try it again.
    const failure = `${dir}.failed`;
    if (!existsSync(failure) || process.env.REUSE_BUILDS) {
      const { status, output } = await build(dir);
      if (status === 0) return writeFileSync(`${dir}.done`, '');
      writeFileSync(failure, `The "${name}" build failed:\n${output}`);
    }
    throw new Error(readFileSync(failure, 'utf8'));
  }, project);
  return dir;
}

/** The folder of a production build of the owner's site with these settings. */
export const builtSite = (name, env = {}) =>
  buildSiteOnce(name, 'own', (dir) => npmRun('build', ['--out-dir', dir], { env }));
