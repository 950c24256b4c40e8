import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

// Text, because a function would carry the TypeScript runner's helpers into the page.
const scriptsRun = `new Promise((resolve) => requestIdleCallback(() => setTimeout(resolve, 250))).then(() =>
  performance.getEntriesByType('resource').filter((entry) => entry.initiatorType === 'script').map((entry) => entry.name))`;

/**
 * The gzipped size of every script file that a page runs until it is hydrated and idle. Files that
 * the browser only prefetches for other routes are not run, and do not count.
 */
export async function scriptBytes(page: Page, url: string): Promise<number> {
  await page.goto(url);
  await page.locator('html[data-has-hydrated=true]').waitFor({ state: 'attached' });
  let bytes = 0;
  for (const script of new Set(await page.evaluate<string[]>(scriptsRun))) {
    bytes += gzipSync(await (await page.request.get(script)).body()).length;
  }
  return bytes;
}
