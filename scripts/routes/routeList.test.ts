import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { formatRoutes, parseRoutes } from './routeList';
import { updateRouteList } from './updateRouteList';

test('any routes and anchors read back as they were written, however the file is saved', () => {
  const anchor = fc.stringOf(fc.constantFrom(...'ab--_#/é'), { minLength: 1, maxLength: 6 });
  const site = fc.dictionary(
    fc.constantFrom('/', '/a', '/a/b c'),
    fc.array(anchor, { maxLength: 60, size: 'max' }),
  );
  fc.assert(
    fc.property(site, (pages) => {
      const routes = new Map(Object.entries(pages).map(([route, ids]) => [route, new Set(ids)]));
      const text = formatRoutes(routes);
      expect(parseRoutes(text)).toEqual(routes);
      expect(parseRoutes(`\uFEFF${text.replaceAll('\n', ' \r\n')}`)).toEqual(routes);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('fields share a line with their object', () => {
  const anchors = ['op', 'op--body', 'op--body-id', 'op--body-user', 'op--body-user-name'];
  expect(formatRoutes(new Map([['/api', new Set(anchors)]]))).toContain(
    '/api\n  #op\n    --body -id\n      -user -name\n',
  );
});

test.each(['#a', '/a\n  -b', '/a\n<<<<<<< HEAD', '/a\n  #b c'])('%j is refused by line', (text) => {
  expect(() => parseRoutes(text)).toThrow(`published-routes.txt:${text.split('\n').length}: `);
});

test('an update adds, and drops only on request what is gone and not redirected', () => {
  const buildDir = mkdtempSync(path.join(tmpdir(), 'routes-'));
  const listFile = path.join(buildDir, 'list.txt');
  const update = (dropMissing) =>
    updateRouteList({ listFile, buildDir, dropMissing, redirects: { '/moved': '/' } });
  const listed = () => readFileSync(listFile, 'utf8').split('\n\n')[1];
  mkdirSync(path.join(buildDir, 'moved'));
  for (const file of ['sitemap.xml', '404.html', 'moved/index.html'])
    writeFileSync(path.join(buildDir, file), '');
  writeFileSync(
    path.join(buildDir, 'index.html'),
    '<main id=shell><article><h2 id=new></h2><p id=_R_1_></p><div data-chrome><p id=menu></div>',
  );
  writeFileSync(listFile, '/\n  #old\n/gone\n/moved\n');

  expect(update(false)).toMatch(/1 added, 0 dropped.*\n {2}\/#old\n {2}\/gone\n/s);
  expect(listed()).toBe('/\n  #new\n  #old\n/gone\n/moved\n');
  expect(update(true)).toContain('0 added, 2 dropped');
  expect(listed()).toBe('/\n  #new\n/moved\n');
  rmSync(buildDir, { recursive: true });
});
