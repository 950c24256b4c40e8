import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { listFiles } from '../../core/files/tree';
import { listEntries } from '../../core/openapi/contract/listEntries';
import type { Contract } from '../../core/openapi/contract/types';
import { buildRequest } from '../../core/openapi/requests/buildRequest';
import { filesOf } from '../../core/openapi/requests/request';
import { whyFetchRefuses } from '../../core/openapi/requests/toFetch';
import { hydrated, inBrowser, viewport } from '../inBrowser';

/** The anchor of the operation with the largest file, of those that one click runs. */
function largestOperation(build: string, contract: Contract): string | undefined {
  const sizes = new Map<unknown, number>(
    listFiles(path.join(build, 'assets/simulator'))
      .map((file) => readFileSync(path.join(build, 'assets/simulator', file), 'utf8'))
      .map((text) => [JSON.parse(text).operation?.id, gzipSync(text).length]),
  );
  return listEntries(contract, 'operation')
    .map((entry) => ({ entry, bytes: sizes.get(entry.operationId ?? entry.anchor) ?? 0 }))
    .sort((a, b) => b.bytes - a.bytes)
    .find(({ entry }) => {
      const sample = buildRequest(contract, entry);
      return filesOf(sample).length === 0 && !whyFetchRefuses(sample);
    })?.entry.anchor;
}

/** All that the first Run downloads, compressed, for the operation of a build that needs most. */
export function firstRunBytes(build: string, contract: Contract): Promise<number> {
  const anchor = largestOperation(build, contract);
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
    // A Run that fails also shows an answer, but one with no status.
    await entry.locator('.run-answer .run-status').waitFor();
    return bytes;
  });
}
