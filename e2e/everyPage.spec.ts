import { load } from 'cheerio';
import { scriptBytes } from '../bench/scriptBytes';
import { builtHtml, expect, hydrated, sitemapPaths, test } from './support/test';

/** What a stock Docusaurus 3.10.2 docs page runs, gzipped. `npm run bench` measures it afresh. */
const stockBytes = 176_000;
const budget = stockBytes * 0.85;

test('every page has its own title and description, one h1 and no id twice', ({ site }) => {
  const seen = new Map();
  for (const route of sitemapPaths(site.dir)) {
    const $ = load(builtHtml(site.dir, route));
    const version = $('meta[name=docusaurus_version]').attr('content') ?? 'current';
    const [title, description] = [
      $('head title').text(),
      $('meta[name=description]').attr('content'),
    ];
    expect.soft(title, route).toMatch(/. \| Docs$/);
    expect.soft(description, route).toBeTruthy();
    for (const text of [title, description].map((own) => `${version}: ${own}`)) {
      expect.soft(seen.get(text), `${route} repeats "${text}"`).toBeUndefined();
      seen.set(text, route);
    }
    const ids = $('[id]')
      .toArray()
      .map((node) => node.attribs.id)
      .sort();
    expect
      .soft(
        ids.filter((id, index) => id === ids[index + 1]),
        route,
      )
      .toEqual([]);
    expect.soft($('h1').length, route).toBe(1);
  }
});

test('every page keeps its script budget, logs nothing, asks no other origin and fits 360 px', async ({
  page,
  site,
  problems,
}) => {
  test.setTimeout(600_000);
  await page.setViewportSize({ width: 360, height: 740 });
  page.on(
    'request',
    (request) =>
      /^(data:|blob:)/.test(request.url()) ||
      request.url().startsWith(site.url) ||
      problems.push(request.url()),
  );
  for (const route of sitemapPaths(site.dir)) {
    const bytes = await scriptBytes(page, route);
    expect.soft(bytes, route).toBeGreaterThan(50_000);
    expect.soft(bytes, route).toBeLessThanOrEqual(budget);
    await hydrated(page);
    const overflow = await page.evaluate(() => {
      document.querySelectorAll('main details').forEach((fold) => (fold.open = true));
      return document.documentElement.scrollWidth - innerWidth;
    });
    expect.soft(overflow, route).toBeLessThanOrEqual(0);
    expect.soft(problems.splice(0), route).toEqual([]);
  }
});
