import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { InputError } from '../../core/problems/InputError';
import { projectRoot } from '../command/runCommand';
import { replaceBuild } from './outputFolder';
import { removeOrigin } from './removeOrigin';

interface BuildOptions {
  outDir: string;
  /** Another Docusaurus config than the portal's own. */
  config?: string;
}

const progressSeconds = 30;

/** Builds the site, or fails with one list of its mistakes and leaves the last build whole. */
export async function buildSite({ outDir, config }: BuildOptions): Promise<void> {
  await replaceBuild(outDir, async (staged) => {
    await runDocusaurus(staged, config);
    removeOrigin(staged);
  });
  console.log(`Built ${outDir}`);
}

/** In a process of its own, because a busy one can neither hear an interrupt nor show progress. */
async function runDocusaurus(staged: string, config = ''): Promise<void> {
  const child = fork(path.join(__dirname, 'docusaurusBuild.cjs'), [staged, config], {
    cwd: projectRoot,
    // A build makes many short-lived objects, and with Node's default it spends a tenth on them.
    execArgv: ['--max-semi-space-size=64'],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    // The minifier drops optional end tags, which stalls the HTML parsers that assistants use.
    env: { ...process.env, NODE_ENV: 'production', SKIP_HTML_MINIFICATION: 'true' },
  });
  createInterface(child.stdout as Readable).on('line', (line) => {
    // These two lines are about the staging folder.
    if (!/Generated static files in|npm run serve/.test(line)) console.log(line);
  });
  let [seconds, failure] = [0, ''];
  const progress = setInterval(
    () => console.log(`Still building after ${(seconds += progressSeconds)} s.`),
    progressSeconds * 1000,
  );
  const stop = (): boolean => child.kill('SIGKILL');
  process.prependOnceListener('exit', stop);
  child.on('message', (message: string) => (failure = message));
  const [status, signal] = await once(child, 'close');
  process.off('exit', stop);
  clearInterval(progress);
  if (status !== 0) throw new InputError(failure || `The build ended with ${signal ?? status}.`);
}
