import { statSync } from 'node:fs';
import path from 'node:path';
import type { Response } from '@playwright/test';
import { simulatorPath } from '../core/products/addresses';
import { loadPortal } from '../scripts/command/portal';
import { hydrated, inBrowser, viewport } from './inBrowser';
import { kB, median, printTable, verdict } from './report';
import type { Bench } from './types';

// Text, because a function would carry the TypeScript runner's helpers into the page.
const stopwatch = `window.answered = new Promise((resolve) => {
  addEventListener('click', ({ timeStamp, target }) => {
    const entry = target.closest('.entry');
    new MutationObserver((_, observer) => {
      if (!entry.querySelector('.run-answer')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    }).observe(entry, { childList: true, subtree: true });
  }, { capture: true, once: true });
}); undefined`;

/** Runs every operation of the first product's reference once, from its top to its end. */
export async function runReport({ portal }: Bench): Promise<void> {
  const route = loadPortal().products[0]?.reference.operation;
  const { bytes, times } = await inBrowser(portal.build, async (browser, url) => {
    const page = await browser.newPage({ viewport });
    await page.goto(url + route, { waitUntil: 'networkidle' });
    await page.locator(hydrated).waitFor({ state: 'attached' });
    const measured = { bytes: 0, times: [] as number[] };
    const count = (response: Response): number =>
      (measured.bytes += Number(response.headers()['content-length']));
    for (const button of await page.locator('.entry [data-run]').all()) {
      await button.scrollIntoViewIfNeeded();
      // Scrolling brings fonts and prefetches, which are not Run's.
      await page.waitForTimeout(measured.times.length === 0 ? 2000 : 300);
      if (measured.times.length === 0) page.on('response', count);
      await page.evaluate(stopwatch);
      await button.click();
      measured.times.push(await page.evaluate<number>('window.answered'));
      page.off('response', count);
    }
    return measured;
  });
  const later = times.slice(1);
  const [slowest, size] = [
    Math.max(...later),
    statSync(path.join(portal.build, simulatorPath)).size,
  ];
  printTable(
    'Run',
    ['Measure', 'Figure', 'Target', 'Result'],
    [
      ['What the first Run downloads', kB(bytes), '120 kB', verdict(bytes <= 120_000)],
      [
        `A later Run, over ${later.length} operations`,
        `${median(later).toFixed(0)} ms, at worst ${slowest.toFixed(0)} ms`,
        '100 ms',
        verdict(slowest < 100),
      ],
      ['simulator.mjs', kB(size), '500 kB', verdict(size < 500_000)],
    ],
  );
}
