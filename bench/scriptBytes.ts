import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';

/**
 * The gzipped size of every script that a page runs until it is idle. Files that the browser only
 * prefetches for other routes are not run, and do not count.
 */
export async function scriptBytes(page: Page, url: string): Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  const collect = (response: Response): void => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  };
  page.on('response', collect);
  await page.goto(url, { waitUntil: 'networkidle' });
  page.off('response', collect);
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}
