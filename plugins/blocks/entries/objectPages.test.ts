import { load } from 'cheerio';
import { renderToStaticMarkup } from 'react-dom/server';
import { previewPlacement } from '../../../core/openapi/addresses';
import { contractOf, texts } from '../../../core/openapi/fixtures/contracts';
import { webOfSchemas } from '../../../core/openapi/fixtures/webOfSchemas';
import { element, text } from '../../../core/pages/html';
import { placeEntries } from '../../../core/products/files/referencePages';
import { buildIndex } from '../../../core/search/embedded/buildIndex';
import { searchIndex } from '../../../core/search/embedded/searchIndex';
import { extractRecords } from '../../../core/search/extract/extractRecords';
import { copyEntry } from '../../markdown/copyPage';
import { renderAlone } from '../reference/renderReference';
import { anchorsOf } from './anchorsOf';

const things = ['order', 'buyer', 'parcel', 'label', 'van'];

async function placed(parts, split = true) {
  const placement = { ...previewPlacement(await contractOf(parts)), split };
  return placeEntries(placement, '/', { baseUrl: '/docs/' });
}
const find = (entries, path) => entries.find((one) => one.path === path);
const pageOf = (entry) => load(renderToStaticMarkup(renderAlone(entry)));
const copyOf = (entry) => copyEntry(entry, `https://docs.example.com/docs${entry.path}`, []);
const getOrder = '/operations__get-orders-by-id';

test('a page holds as many fields as its own object has, however dense the web', async () => {
  const names = Array.from({ length: 25 }, (_, at) => `thing${at}`);
  const entries = await placed(webOfSchemas(names));
  expect(entries).toHaveLength(75);
  const counts = entries.map((one) => pageOf(one)('.field').length);
  expect(Math.max(...counts)).toBe(2 * 26);
});

test('an operation names another object, links to it, and leaves its fields out', async () => {
  const entry = find(await placed(webOfSchemas(things)), getOrder);
  const $ = pageOf(entry);
  const buyer = $('#operations__get-orders-by-id--response-buyer');
  expect(buyer.find('> .field-facts a').attr('href')).toBe('/docs/object__buyer');
  expect(buyer.find('details > [data-left-out]').data()).toEqual({
    leftOut: 'object__buyer',
    of: 'response',
  });
  expect(texts($, '.field-name')).toContain('orderNote');
  expect(texts($, '.field-name')).not.toContain('buyerNote');
  expect(copyOf(entry)).toContain('[Buyer](https://docs.example.com/docs/object__buyer.md)');
});

test('a small object, and any object of a single page, is also spelt out', async () => {
  for (const entries of [
    await placed(webOfSchemas(['order', 'buyer'])),
    await placed(webOfSchemas(things), false),
  ]) {
    const $ = pageOf(find(entries, getOrder));
    expect(texts($, '.field-name')).toContain('buyerNote');
    expect($('[data-left-out]')).toHaveLength(0);
  }
});

test("an object's page has its fields, an example and its uses, and leads its group", async () => {
  const entries = await placed(webOfSchemas(things), false);
  expect(
    entries.slice(0, 3).map(({ entry, group, hasPage }) => [group, entry.title, hasPage]),
  ).toEqual([
    ['Buyers', 'Buyer object', true],
    ['Buyers', 'Create a buyer', false],
    ['Buyers', 'Retrieve a buyer', false],
  ]);
  const $ = pageOf(entries[0]);
  expect(texts($, 'h2')).toEqual(['Fields', 'Returned by', 'Taken by', 'Part of']);
  expect(texts($, '.field-name')).toEqual(expect.arrayContaining(['id', 'passcode']));
  expect($('pre').text()).toContain('"id": "buyer-1"');
  expect($('#object__buyer--taken-by + ul a').attr('href')).toBe('/docs/#operations__post-buyers');
  expect(copyOf(entries[0])).toMatch(/^# Buyer object\n.*`buyerNote`.*## Returned by/s);
});

test('payloads that nothing refers to have pages, and search finds them and their fields', async () => {
  const parts = webOfSchemas(['order']);
  parts.components.schemas.OrderLostWebhook = {
    description: 'Fired when a parcel goes missing.',
    properties: { lastSeenAt: { type: 'string' } },
  };
  const entries = await placed(parts);
  expect(entries.at(-1)).toMatchObject({ group: 'Objects', path: '/object__order-lost-webhook' });
  const article = element('article', [element('h1', [text('API')])]);
  const ownPages = entries.map(({ entry }) => entry.anchor);
  const index = buildIndex([{ ...extractRecords({ article }, entries), path: '/api', ownPages }]);
  for (const query of ['OrderLostWebhook', 'parcel goes missing', 'lastSeenAt']) {
    expect(searchIndex(index, query)[0].ownPath).toBe('/api/object__order-lost-webhook');
  }
});

test("the copy of a long answer leaves nested fields to its object's copy", async () => {
  const parts = webOfSchemas(['order'], 100);
  parts.components.schemas.order.properties.wrapping = { properties: { ribbon: {} } };
  const entries = await placed(parts);
  const copy = copyOf(find(entries, getOrder));
  expect(copy).toMatch(/object__order\.md.*nested fields.*`wrapping`/s);
  expect(copy).not.toContain('`ribbon`');
  expect(copyOf(find(entries, '/object__order'))).toContain('`ribbon`');
  expect(copyOf(find(entries, '/operations__post-orders'))).toContain('`ribbon`');
});

test('a link to a field of a left-out object counts as whole only if the field is there', async () => {
  const entries = await placed(webOfSchemas(things));
  const at = (fields) => `${getOrder.slice(1)}--response-${fields}`;
  const sought = ['buyer-buyerNote', 'buyer-van-label-id', 'buyer-van-nope'].map(at);
  const anchors = anchorsOf(find(entries, getOrder).entry, sought, entries);
  expect(sought.map((anchor) => anchors.includes(anchor))).toEqual([true, true, false]);
});
