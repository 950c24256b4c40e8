import type { Browser } from '@playwright/test';
import { hydrated, viewport } from '../inBrowser';
import { median } from '../report';

// These are text, because a function would carry the TypeScript runner's helpers into the page.

/** The time from the first request, through any redirect, until the page is at rest and hydrated. */
const usableAfter = (start: number): string => `new Promise((resolve) =>
  requestIdleCallback(() => resolve(performance.timeOrigin + performance.now() - ${start})))`;

const watchTasks = `window.longestTask = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
}).observe({ type: 'longtask' }); undefined`;

interface Visit {
  address: string;
  /** A selector that must be on the page. */
  shows: string;
}

/** Each visit's median time. They take turns, so that the machine's drift falls on all alike. */
export async function usableTimes(
  browser: Browser,
  runs: number,
  visits: Visit[],
): Promise<number[]> {
  const timed = visits.map((visit) => ({ visit, times: [] as number[] }));
  for (let run = 0; run < runs; run++) {
    for (const { visit, times } of timed) times.push(await timeUntilUsable(browser, visit));
  }
  return timed.map(({ times }) => median(times));
}

/** Milliseconds until an address is usable in a fresh browser context. */
async function timeUntilUsable(browser: Browser, { address, shows }: Visit): Promise<number> {
  const page = await browser.newPage({ viewport });
  const start = Date.now();
  await page.goto(address, { waitUntil: 'commit' });
  // This looks in every frame. A locator backs off to one look in 500 ms, which would be timed too.
  await page.waitForFunction(`document.querySelector('${hydrated} ${shows}') !== null`);
  return page.evaluate<number>(usableAfter(start)).finally(() => page.close());
}

/** What a first search costs: the bytes before its answer, and the longest task until all is loaded. */
export async function firstSearch(
  browser: Browser,
  address: string,
  query: string,
): Promise<{ bytes: number; longestTaskMs: number }> {
  const page = await browser.newPage({ viewport });
  await page.goto(address, { waitUntil: 'networkidle' });
  await page.locator(hydrated).waitFor({ state: 'attached' });
  let bytes = 0;
  page.on('response', (response) => (bytes += Number(response.headers()['content-length'])));
  // The rest of a large index is held back, which shows that the first answer does not need it.
  let release = (): void => undefined;
  const answered = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.fields.json', (route) => answered.then(() => route.continue()));
  await page.evaluate(watchTasks);
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill(query);
  await page.getByRole('option').first().waitFor();
  const beforeAnswer = bytes;
  release();
  await page.waitForTimeout(5000);
  const longestTaskMs = await page.evaluate<number>('longestTask');
  await page.close();
  return { bytes: beforeAnswer, longestTaskMs };
}
