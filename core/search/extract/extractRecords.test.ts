import { groupByPage } from '../answer';
import { buildIndex } from '../embedded/buildIndex';
import { searchIndex } from '../embedded/searchIndex';
import { contractOf, modelOf } from '../../openapi/fixtures/contracts';
import { readPage } from '../../pages/readPage';
import { portalOf } from '../../settings/fixtures/portal';
import { extractRecords } from './extractRecords';
import { searchContract } from '../fixtures/contract';
import { toDocuments } from '../../../scripts/searchPublish/toDocuments';

const recordsOf = (html, model) => extractRecords(readPage(html, () => model));
const extract = (body, around = '', model) =>
  recordsOf(`${around}<main><article><h1>Bread</h1>${body}</article><p>Next page</main>`, model);
const anchorsOf = ({ places }, record) =>
  record.places.map((at) => places[at].prefix + record.anchor);

test('cuts a page at its headings and leaves out its furniture', () => {
  const { title, records, places } = extract(
    `<p>All <em>about</em> it<div data-chrome>Copy</div><p data-search=off>Sample
     <h2 id=rye>Rye</h2><ul><li>Dark<li>Sour</ul><h3 id=bake>Bake</h3><p>1 &lt; 2<script>code()</script>`,
    '<nav data-sticky><a href=/a>Other</a><a aria-current=page href=/b>Loaves</a></nav>',
  );
  expect(title).toBe('Bread');
  expect(records).toMatchObject([
    { kind: 'page', anchor: '', text: 'All about it', alias: 'Loaves' },
    { kind: 'section', anchor: 'rye', text: 'Dark Sour' },
    { kind: 'section', anchor: 'bake', text: '1 < 2' },
  ]);
  expect(places[records[2].places[0]].trail).toEqual(['Rye']);
});

test('a page without an article has no records', () => {
  expect(recordsOf('<main><h1>Lost</h1></main>')).toBeUndefined();
  expect(recordsOf('<meta http-equiv=refresh>')).toBeUndefined();
});

test('keeps rows apart when the minifier has dropped their end tags', () => {
  const row = (code) => `<tr><td><code>${code}</code><td><p>Means ${code}`;
  const { records } = extract(`<table><tbody>${row(1)}${row(2)}</table>`);
  expect(records.slice(1).map(({ kind, title, text }) => [kind, title, text])).toEqual([
    ['value', '1', 'Means 1'],
    ['value', '2', 'Means 2'],
  ]);
});

test('keeps only the lines of code that add a word', () => {
  const [page] = extract(
    `<p>Call knead.<pre><code><span>knead</span>()\n<span>proof</span>(<span>dough</span>)\nproof()\nknead("0123456789abcdef01234567")</code></pre>`,
  ).records;
  expect(page.code).toBe('proof(dough)');
});

test("a platform's tab is a record of its own, and the section goes on after it", () => {
  const { records } = extract(
    '<h2 id=add>Add</h2><div data-for-platform="ios android"><p>Use a pod.</div><p>Done.',
  );
  expect(records.slice(1)).toMatchObject([
    { anchor: 'add', text: 'Done.', platforms: undefined },
    { anchor: 'add', text: 'Use a pod.', platforms: ['ios', 'android'] },
  ]);
});

describe('a rendered reference', () => {
  let page, find;
  beforeAll(async () => {
    const model = modelOf(await contractOf(searchContract));
    page = {
      ...extract('<div data-block=a></div>', '', model),
      path: '/api',
      product: 'the-depot',
      version: 'v1',
    };
    const index = buildIndex([page]);
    find = (query) =>
      groupByPage(searchIndex(index, query))
        .flat()
        .map(({ anchor }) => anchor);
  });

  test('holds a repeated field once, with the anchor of each place', () => {
    const repeats = page.records.filter(({ title }) => title === 'faultCode');
    expect(repeats.map((record) => anchorsOf(page, record))).toEqual([
      ['get-company', 'list-statements', 'stop-watching'].map(
        (name) => `shop__${name}--400-faultCode`,
      ),
    ]);
    expect(find('faultCode').filter((anchor) => anchor.endsWith('faultCode'))).toHaveLength(1);
  });

  test.each([
    ['url', 'shop__get-company--response-branding-logo-url'],
    ['branding.logo.url', 'shop__get-company--response-branding-logo-url'],
    ['_id', 'shop__get-company--response-_id'],
    ['end-monitoring', 'shop__stop-watching'],
    ['PUT /user/end-monitoring', 'shop__stop-watching'],
    ['stopWatching', 'shop__stop-watching'],
    ['gross amount', 'shop__list-statements--response-ytdGrossAmount'],
    ['YTD_GROSS_AMOUNT', 'shop__list-statements--response-ytdGrossAmount'],
    ['oven_cooled_down', 'oven-cooled-down'],
    ['pumpernickel', 'shop__get-company'],
    ['stop watching faultCode', 'shop__stop-watching--400-faultCode'],
  ])('"%s" finds %s first', (query, anchor) => {
    expect(find(query)[0]).toBe(anchor);
  });

  test('gives Typesense one escaped document for each place', () => {
    const documents = toDocuments(
      {
        release: 'a',
        siteUrl: 'https://docs.example.com/portal/',
        pages: [page],
      },
      portalOf().products,
    );
    expect(new Set(documents.map(({ id }) => id)).size).toBe(documents.length);
    expect(documents.filter(({ title }) => title === 'faultCode')).toHaveLength(3);
    expect(JSON.stringify(documents)).not.toContain('<');
    expect(documents.find(({ title }) => title === 'ytdGrossAmount')).toMatchObject({
      url: 'https://docs.example.com/portal/api#shop__list-statements--response-ytdGrossAmount',
      'hierarchy.lvl0': 'Bread',
      'hierarchy.lvl2': 'List statements',
      keywords: 'ytd gross amount',
      scopes: ['the-depot-v1'],
      docusaurus_tag: 'docs-depot-v1',
    });
  });
});
