import { chromium } from '@playwright/test';
import { serveSite } from '../scripts/start/serveSite';
import { ensureChromium, quietFlags } from '../scripts/test/chromium';
import { scriptBytes } from './scriptBytes';

/** `scriptBytes` of one route of a finished build. */
export async function pageBytes(buildDir: string, route: string): Promise<number> {
  const browser = await chromium.launch({ executablePath: ensureChromium(), args: quietFlags });
  const site = await serveSite(buildDir);
  try {
    return await scriptBytes(await browser.newPage(), site.url + route);
  } finally {
    await browser.close();
    await site.close();
  }
}
