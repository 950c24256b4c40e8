import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { cleanEnv } from './builds';

/** Starts a built site's simulator.mjs on a free port, as a reader would. */
export function startSimulator(siteDir, flags = []) {
  const file = path.join(siteDir, 'simulator.mjs');
  const child = spawn(process.execPath, [file, '--port', '0', ...flags], { env: cleanEnv() });
  const closed = once(child, 'close');
  let output = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      const url = /API_BASE_URL=(\S+)\n/.exec((output += chunk))?.[1];
      if (url) resolve({ url, stop: () => (child.kill(), closed) });
    });
    child.on('close', () => reject(new Error(output)));
  });
}
