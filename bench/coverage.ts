import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { generateProviders } from './coverageProviders';
import { hydrated, inBrowser, viewport } from './inBrowser';

/** Builds the site with these settings and gives its folder, as `builtSite` in e2e/support does. */
export type Build = (name: string, env: Record<string, string>) => Promise<string>;

export interface FilterTime {
  route: string;
  filter: string;
  medianMs: number;
  worstMs: number;
}

export interface CoverageFigures {
  providers: number;
  /** The built site, for other measurements. */
  dir: string;
  filters: FilterTime[];
}

type Act = (page: Page, round: number) => Promise<void>;

const rounds = 10;
const nameBox = 'Filter providers by name';

const filters: Record<string, Act> = {
  name: (page, round) => page.getByLabel(nameBox).fill(round % 2 ? '' : 'cedar'),
  'required field': (page) => page.getByLabel('annualIncome', { exact: true }).click(),
  sort: async (page, round) =>
    void (await page.getByRole('combobox').selectOption(round % 2 ? 'name' : 'coverage')),
};
const category: Act = (page, round) =>
  page.getByRole('button', { name: round % 2 ? 'All Categories' : 'Taxes' }).click();

const routes = {
  '/coverage-explorer': filters,
  '/coverage-explorer/detail': { ...filters, category },
};

/** Times each filter in Chromium, from the reader's input to the frame that shows the answer. */
export async function measureCoverage(build: Build, providers = 1000): Promise<CoverageFigures> {
  const folder = mkdtempSync(path.join(tmpdir(), 'coverage-'));
  const file = path.join(folder, 'providers.json');
  writeFileSync(file, JSON.stringify(generateProviders(providers)));
  const dir = await build(`providers-${providers}`, { PROVIDERS_FILE: file }).finally(() =>
    rmSync(folder, { recursive: true }),
  );

  return inBrowser(dir, async (browser, url) => {
    const page = await browser.newPage({ viewport });
    const times: FilterTime[] = [];
    for (const [route, acts] of Object.entries(routes)) {
      await page.goto(url + route);
      await page.locator(hydrated).waitFor({ state: 'attached' });
      await page.getByRole('button', { name: 'Required fields' }).click();
      for (const [filter, act] of Object.entries(acts)) {
        const samples: number[] = [];
        for (let round = 0; round < rounds; round++) samples.push(await time(page, act, round));
        samples.sort((a, b) => a - b);
        const [medianMs = 0, worstMs = 0] = [samples[rounds / 2], samples.at(-1)];
        times.push({ route, filter, medianMs, worstMs });
      }
    }
    return { providers, dir, filters: times };
  });
}

// Text, because a function would carry the TypeScript runner's helpers into the page.
const observePage = `observe(document.querySelector('main'), { childList: true, characterData: true, subtree: true })`;

const stopwatch = `window.answered = new Promise((resolve, reject) => {
  let start;
  for (const type of ['click', 'input']) {
    addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
  }
  const table = document.querySelector('main table');
  new MutationObserver((changes, observer) => {
    // A table that is replaced as a whole counts as an answer too.
    if (table.isConnected && !changes.some(({ target }) => table.contains(target))) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).${observePage};
  setTimeout(() => reject(new Error('The filter did not change the table.')), 30000);
}); undefined`;

// Rows that the last change still has to draw would pass for this one's answer.
const settled = `new Promise((resolve) => {
  const wait = () => setTimeout(() => (observer.disconnect(), resolve()), 300);
  let timer = wait();
  const observer = new MutationObserver(() => (clearTimeout(timer), (timer = wait())));
  observer.${observePage};
})`;

async function time(page: Page, act: Act, round: number): Promise<number> {
  await page.evaluate(settled);
  await page.evaluate(stopwatch);
  await act(page, round);
  return Math.round(await page.evaluate<number>('window.answered'));
}
