import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { load } from 'cheerio';
import { indexFolder, ownPathOf } from '../../core/search/records';
import { indexBudget, readIndexedPages, readIndexFiles } from '../../core/search/files/indexFiles';
import { builtHtml, expect, sitemapPaths, test } from '../support/test';

const anchorsOf = ({ records, places }) =>
  records.flatMap((record) => record.places.map((place) => places[place].prefix + record.anchor));

test('no index is over its budget', ({ site }) => {
  for (const scope of readIndexFiles(site.dir).keys()) {
    expect(
      gzipSync(readFileSync(path.join(site.dir, indexFolder, `${scope}.json`))).length,
      scope,
    ).toBeLessThanOrEqual(indexBudget);
  }
});

test('every page is indexed, every field and heading has a record, and every anchor exists', ({
  site,
}) => {
  const { pages } = readIndexedPages(site.dir);
  const pathsOf = (page) => [
    page.path,
    ...(page.ownPages ?? []).map((one) => ownPathOf(page, one)),
  ];
  expect(pages.flatMap(pathsOf)).toEqual(expect.arrayContaining(sitemapPaths(site.dir)));
  for (const page of pages) {
    // The standard parser, which the build's faster one must agree with.
    const parsed = pathsOf(page).map((route) => load(builtHtml(site.dir, route)));
    const idsOf = ($, selector) =>
      $(selector)
        .toArray()
        .map(({ attribs }) => attribs.id);
    const ids = new Set(parsed.flatMap(($) => idsOf($, '[id]')));
    const anchors = new Set(anchorsOf(page));
    expect([...anchors].filter((anchor) => anchor && !ids.has(anchor))).toEqual([]);
    // An object's page repeats fields, which have their records where they are used.
    const wanted = idsOf(
      parsed[0],
      'main article :is(li.field, h2, h3)[id]:not([data-chrome] *, [data-search=off] *)',
    );
    expect(wanted.filter((id) => !anchors.has(id))).toEqual([]);
  }
});
