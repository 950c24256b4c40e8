import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { cleanEnv } from '../support/builds';

/** `npm start` in a process group of its own, so that stopping it stops the server too. */
export function npmStart(cwd, script = 'start') {
  const child = spawn('npm', ['run', script, '--', '--port', '0'], {
    cwd,
    env: cleanEnv({ npm_config_prefer_offline: 'true', npm_config_audit: 'false' }),
    detached: true,
  });
  let output = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      const url = /running at (\S+)\/\n/.exec((output += chunk))?.[1];
      if (url) resolve({ url, output, stop: () => process.kill(-child.pid) });
    });
    child.on('close', () => reject(new Error(output)));
  });
}

/** Tells the portal's runner that its packages are there, as after `linkPackages`. */
export function markInstalled(portal) {
  const file = 'node_modules/.package-lock.json';
  // It may be a hard link to the checkout's own.
  rmSync(path.join(portal.dir, file), { force: true });
  portal.write(file, portal.read('package-lock.json'));
}
