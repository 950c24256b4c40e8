import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { listFiles } from '../../core/files/tree';
import type { Entry } from '../../core/openapi/contract/listEntries';
import { hydrated, inBrowser, viewport } from '../inBrowser';

/** All that the first Run downloads, compressed, for the operation of a build that needs most. */
export function firstRunBytes(build: string, entries: Entry[]): Promise<number> {
  const [largest] = listFiles(build)
    .filter((file) => file.startsWith('assets/simulator/'))
    .map((file) => readFileSync(path.join(build, file), 'utf8'))
    .map((text) => ({ id: JSON.parse(text).operation?.id, bytes: gzipSync(text).length }))
    .map(({ id, bytes }) => ({
      entry: entries.find((one) => (one.operationId ?? one.anchor) === id),
      bytes,
    }))
    .filter(({ entry }) => entry)
    .sort((a, b) => b.bytes - a.bytes);
  const anchor = largest?.entry?.anchor;
  const route = existsSync(path.join(build, `${anchor}.html`)) ? `/${anchor}` : `/#${anchor}`;
  return inBrowser(build, async (browser, url) => {
    const page = await browser.newPage({ viewport });
    await page.goto(url + route, { waitUntil: 'networkidle' });
    await page.locator(hydrated).waitFor({ state: 'attached' });
    const entry = page
      .locator('.entry', { has: page.locator(`[id="${anchor}"]`) })
      .or(page.locator(`.entry[id="${anchor}"]`));
    const button = entry.locator('[data-run]').first();
    await button.scrollIntoViewIfNeeded();
    // Scrolling brings fonts and prefetches, which are not Run's.
    await page.waitForTimeout(2000);
    let bytes = 0;
    page.on('response', (response) => (bytes += Number(response.headers()['content-length'])));
    await button.click();
    await entry.locator('.run-answer').waitFor();
    return bytes;
  });
}
