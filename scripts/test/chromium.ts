import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { InputError } from '../../core/problems/InputError';

export const quietFlags = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

export function findChromium(): string | undefined {
  return [
    process.env.CHROMIUM_PATH,
    // The headless shell starts no user interface, which makes each new page much cheaper.
    findOnPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'),
    chromium.executablePath(),
  ].find((file) => file !== undefined && existsSync(file));
}

/** Finds Chromium, or installs it: from apt when we are root, otherwise Playwright's own build. */
export function ensureChromium(): string {
  const canUseApt = process.getuid?.() === 0 && findOnPath('apt-get');
  const installers = [
    ...(canUseApt ? ['apt-get update -qq && apt-get install -y -qq chromium-headless-shell'] : []),
    'npx playwright install chromium',
  ];
  for (const installer of installers) {
    if (!findChromium()) spawnSync(installer, { shell: true, stdio: 'inherit' });
  }
  const found = findChromium();
  if (!found) throw new InputError('Could not install Chromium. Install it and set CHROMIUM_PATH.');
  return found;
}
