import { readFileSync } from 'node:fs';
import path from 'node:path';
import clientRedirects from '@docusaurus/plugin-client-redirects';
import { builtRoutes } from '../scripts/routes/builtRoutes';
import { describeLost, lostAddresses } from '../scripts/routes/lostAddresses';
import { readRedirects } from '../core/redirects/readRedirects';
import { listName, parseRoutes } from '../scripts/routes/routeList';
import { writeMoves } from '../plugins/redirects/writeMoves';
import { redirects } from '../redirects';
import { npmRun, root } from './support/builds';
import {
  basePath,
  largestReference,
  origin,
  ownTest,
  routesOf,
  test,
  watch,
} from './support/subPath';
import { expect, visit } from './support/test';

ownTest('every published route and anchor is still there, or redirects', ({ site }) => {
  const published = parseRoutes(readFileSync(path.join(root, listName), 'utf8'));
  const lost = lostAddresses(published, builtRoutes(site.dir), redirects);
  expect(published.size).toBeGreaterThan(0);
  expect(lost.length, describeLost(lost)).toBe(0);
});

test('npm run routes says when there is no build to read', async () => {
  const { status, output } = await npmRun('routes', ['--build', 'no-such-build']);
  expect(status).toBe(1);
  expect(output.trim()).toBe('no-such-build holds no built site. Run npm run build first.');
});

/** Runs the build's two redirect steps over a finished site, to spare a build for each case. */
async function addRedirects({ dir }, moves) {
  const siteConfig = { trailingSlash: false, future: {} };
  const baseUrl = `${basePath}/`;
  const routesPaths = routesOf(dir).map((route) => basePath + route);
  const options = { redirects: readRedirects(moves).pages, fromExtensions: [], toExtensions: [] };
  await clientRedirects({ siteConfig }, options).postBuild({
    outDir: dir,
    baseUrl,
    routesPaths,
    siteConfig,
  });
  writeMoves(moves, dir, origin + basePath);
}

test('a moved page takes its query, anchor and Markdown copy along', async ({
  page,
  request,
  deployed,
}) => {
  const { route, anchor } = largestReference(deployed.dir);
  await addRedirects(deployed, { '/once/here': route, '/once': '/' });
  for (const slash of ['', '/']) {
    await page.goto(`${deployed.url}/once/here${slash}?from=mail#${anchor}`, {
      waitUntil: 'commit',
    });
    await expect(page).toHaveURL(`${deployed.url}${route}?from=mail#${anchor}`);
    await expect(page.locator(`[id="${anchor}"]`)).toBeInViewport();
  }
  await page.goto(`${deployed.url}/once`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${deployed.url}/`);
  const copy = await request.get(`${deployed.url}/once/here.md`);
  expect(await copy.text()).toContain(`${origin}${basePath}${route}.md`);
  expect(builtRoutes(deployed.dir).has('/once/here')).toBe(false);
});

test('a moved anchor takes the reader to its new place, and Back leaves it', async ({
  page,
  deployed,
}) => {
  const { route, anchor } = largestReference(deployed.dir);
  await addRedirects(deployed, {
    '/was': route,
    [`${route}#renamed`]: `${route}#${anchor}`,
    [`${route}#old-name*`]: `${route}#${anchor.slice(0, 3)}*`,
    '/#moved-away': `${route}#${anchor}`,
  });
  const start = `${deployed.url}/coverage-explorer`;
  await visit(page, start);
  for (const old of [
    `${route}#renamed`,
    `${route}#old-name${anchor.slice(3)}`,
    '/#moved-away',
    '/was#renamed',
  ]) {
    await page.goto(deployed.url + old, { waitUntil: 'commit' });
    await expect(page, old).toHaveURL(`${deployed.url}${route}#${anchor}`);
    await expect(page.locator(`[id="${anchor}"]`), old).toBeInViewport();
    await page.goBack();
    await expect(page, old).toHaveURL(start);
  }
});

test('an anchor that never existed leaves the reader on the page', async ({
  page,
  site,
  problems,
}) => {
  const seen = watch(page);
  const asked = page.waitForResponse('**/moved-anchors.json');
  await visit(page, `${site.url}/#never-existed`);
  await asked;
  await page.waitForLoadState('networkidle');
  await expect(page).toHaveURL(`${site.url}/#never-existed`);
  expect({ ...seen, problems }).toEqual({ loads: 1, misses: [], problems: [] });
});
