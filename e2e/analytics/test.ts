import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { serveSite } from '../../scripts/start/serveSite';
import { buildTimeout } from '../support/builds';
import { builtFixture, expect, test as base } from '../support/fixtureSite';
import { startCollector } from './collector';

export { expect };
export const token = 'e2e0token0e2e';
export const shop = '/shop';
export const depot = '/depot';
const collectorName = 'collector.localhost';

export const test = base.extend({
  collector: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const collector = await startCollector();
      await use(collector);
      await collector.close();
    },
    { scope: 'worker' },
  ],
  // One build names one host. Each worker's browser maps it to that worker's collector.
  launchOptions: [
    ({ launchOptions, collector }, use) => {
      const rules = `MAP ${collectorName} 127.0.0.1:${collector.port}, MAP * ~NOTFOUND, EXCLUDE localhost`;
      return use({
        ...launchOptions,
        args: [...launchOptions.args, `--host-resolver-rules=${rules}`],
      });
    },
    { scope: 'worker' },
  ],
  build: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      const settings = { MIXPANEL_TOKEN: token, MIXPANEL_HOST: `http://${collectorName}/` };
      await use(await builtFixture('analytics', settings));
    },
    { scope: 'worker', timeout: buildTimeout },
  ],
  baseURL: async ({ build }, use) => {
    const running = await serveSite(build);
    await use(running.url);
    await running.close();
  },
  /** What reached the collector during this test. */
  inbox: [
    async ({ collector, baseURL, context }, use) => {
      const inbox = collector.openInbox(baseURL);
      await context.clock.install();
      await context.addInitScript(countOpenRequests);
      await use(inbox);
      expect(inbox.faults).toEqual([]);
    },
    { auto: true },
  ],
  /** The events of the test once `count` have arrived and a further flush has brought any extra. */
  delivered: ({ page, inbox }, use) =>
    use(async (count, tab = page) => {
      await passTimeUntil(tab, () => inbox.events().length >= count);
      await passTime(tab, 11_000);
      return inbox.events();
    }),
});

function countOpenRequests() {
  const { send } = XMLHttpRequest.prototype;
  window.openRequests = 0;
  XMLHttpRequest.prototype.send = function (body) {
    window.openRequests++;
    this.addEventListener('loadend', () => window.openRequests--);
    send.call(this, body);
  };
}

/** Moves the page's clock on, then waits until the page has the answers to what it sent. */
export async function passTime(page, milliseconds) {
  await page.clock.runFor(milliseconds);
  await expect.poll(() => page.evaluate(() => window.openRequests), { intervals: [10] }).toBe(0);
}

export async function passTimeUntil(page, isDone, step = 1000) {
  const check = async () => (await isDone()) || (await passTime(page, step), isDone());
  await expect.poll(check, { intervals: [10], timeout: 30_000 }).toBe(true);
}

/** Follows a footer link within the running site, and waits for the new page's title. */
export async function browseTo(page, address) {
  const title = await page.title();
  await page.locator(`footer a[href="${address}"]`).first().click();
  await expect(page).not.toHaveTitle(title);
}

/** Every cookie and storage entry, as `name=value`. */
export async function stored(page) {
  const cookies = await page.context().cookies();
  const entries = await page.evaluate(() => [localStorage, sessionStorage].flatMap(Object.entries));
  return [...cookies.map(({ name, value }) => [name, value]), ...entries].map(
    ([name, value]) => `${name}=${decodeURIComponent(value)}`,
  );
}

export async function isQueued(page, name) {
  const queue = await page.evaluate((key) => localStorage.getItem(key), `__mpq_${token}_ev`);
  return Boolean(queue?.includes(`"event":"${name}"`));
}

/** Opens Home with the clock stopped, and moves it until the view is in the library's queue. */
export async function openQueued(page) {
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto('/');
  await passTimeUntil(page, () => isQueued(page, 'Home'), 20);
}

/** The names of a build's scripts that hold the library. */
export function libraryScripts(dir) {
  const folder = path.join(dir, 'assets', 'js');
  return readdirSync(folder).filter(
    (name) => name.endsWith('.js') && readFileSync(path.join(folder, name)).includes('__mpq_'),
  );
}

export function requestsOf(page) {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  return urls;
}

export const namesOf = (events) => events.map(({ name }) => name);
export const viewsOf = (events) => events.filter(({ type }) => type === 'page-view');
export const themeToggle = (page) => page.getByRole('button', { name: 'Dark mode' }).first();
