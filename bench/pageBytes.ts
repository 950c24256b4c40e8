import { chromium } from '@playwright/test';
import { serveSite } from '../plugins/server/serveSite';
import { ensureChromium, quietFlags } from '../scripts/testing/chromium';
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
