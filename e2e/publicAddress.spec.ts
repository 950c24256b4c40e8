import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { readAddress } from '../core/settings/readAddress';
import { portal } from './support/ownSite';
import { basePath, origin, ownTest as test, parsed, routesOf } from './support/subPath';
import { expect } from './support/test';

const publicUrl = origin + basePath;
const fileOf = (dir, address) =>
  path.join(dir, new URL(address, origin).pathname.slice(basePath.length));

test('BASE_URL means the same with and without slashes', () => {
  for (const BASE_URL of ['portal', '/portal', 'portal/', '/portal/']) {
    expect(readAddress({ SITE_URL: `${origin}/`, BASE_URL })).toEqual({
      url: origin,
      baseUrl: '/portal/',
    });
  }
  expect(readAddress({ SITE_URL: publicUrl, BASE_URL: '' }).baseUrl).toBe('/portal/');
  expect(readAddress({ SITE_URL: origin, BASE_URL: '' }).baseUrl).toBe('/');
});

test('the sitemap, canonical links and social cards name the public address', ({ site }) => {
  const sitemap = readFileSync(path.join(site.dir, 'sitemap.xml'), 'utf8');
  expect(routesOf(site.dir)).toContain('/');
  for (const route of routesOf(site.dir)) {
    const $ = parsed(site.dir, route);
    const meta = (name) => $(`meta[property="${name}"], meta[name="${name}"]`).attr('content');
    expect(sitemap).toContain(`<loc>${publicUrl}${route}</loc>`);
    expect($('link[rel=canonical]').attr('href')).toBe(publicUrl + route);
    expect(meta('og:url')).toBe(publicUrl + route);
    expect(meta('og:title'), route).toBe($('head title').text());
    expect(meta('og:description'), route).toBeTruthy();
    if (!portal.socialImage) continue;
    expect(meta('twitter:card')).toBe('summary_large_image');
    expect(meta('twitter:image')).toBe(meta('og:image'));
    expect(meta('og:image')).toContain(`${publicUrl}/`);
    expect(existsSync(fileOf(site.dir, meta('og:image'))), meta('og:image')).toBe(true);
  }
});

test('every link and asset of every page and Markdown copy is a file under the sub-path', ({
  site,
}) => {
  const addresses = new Set();
  for (const route of routesOf(site.dir)) {
    const $ = parsed(site.dir, route);
    for (const { attribs } of $('[href], [src]')) {
      addresses.add(new URL(attribs.href ?? attribs.src, publicUrl + route).href);
    }
  }
  const texts = readdirSync(site.dir, { recursive: true }).filter((file) =>
    /\.md$|^llms/.test(file),
  );
  for (const file of texts) {
    const links = readFileSync(path.join(site.dir, file), 'utf8').matchAll(/\]\((http[^)]+)\)/g);
    for (const [, address] of links) addresses.add(address);
  }
  const own = [...addresses].filter((address) => address.startsWith(origin));
  const isServed = (address) =>
    address.startsWith(`${publicUrl}/`) &&
    ['', '.html'].some((ending) => existsSync(decodeURI(fileOf(site.dir, address)) + ending));
  expect(own).toContain(`${publicUrl}/index.md`);
  expect(own.filter((address) => !isServed(address))).toEqual([]);
});
