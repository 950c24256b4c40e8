import { siteOf, references } from '../../../plugins/contracts/fixtures/sites';
import { documentOf, ok } from '../../openapi/fixtures/contracts';
import { webOfSchemas } from '../../openapi/fixtures/webOfSchemas';
import { referencePages } from './referencePages';

async function referenceOf(parts, files = references, settings = {}) {
  const portal = siteOf({ ...files, 'openapi/shop.yaml': documentOf(parts) }, {}, settings);
  return (await referencePages(portal, '/base/')).find(({ path }) => path === '/reference/api');
}
const ownPages = (reference) => reference.entries().flatMap((one) => (one.hasPage ? one.path : []));

describe('objects', () => {
  test('have pages under a reference that is not split', async () => {
    const reference = await referenceOf(webOfSchemas(['van']));
    expect([reference.isUnlisted, ownPages(reference)]).toEqual([
      false,
      ['/reference/api/object__van'],
    ]);
  });

  test('are unlisted with their reference', async () => {
    const files = { 'docs/reference/api.mdx': '---\nunlisted: true\n---\n\n<ApiReference />' };
    const reference = await referenceOf(webOfSchemas(['van']), files);
    expect([reference.isUnlisted, ownPages(reference).length]).toEqual([true, 1]);
  });

  test('have none where the owner divides the reference, and nothing links to one', async () => {
    const files = { 'docs/reference/api.mdx': "<ApiReference tags={['Operations']} />" };
    const reference = await referenceOf(webOfSchemas(['van']), files);
    expect(reference.entries()).toHaveLength(2);
    expect(JSON.stringify(reference.entries())).not.toContain('object__');
  });
});

describe("links to a vendor's old site", () => {
  const get = {
    description: '[Old](/api/products/x#a), [near](other.html), [ours](/guides/start#b).',
    externalDocs: { url: '/api/products/y', description: 'Products' },
    responses: ok,
  };
  async function introOf(more) {
    const files = { ...references, 'docs/guides/start.mdx': '# Start' };
    const reference = await referenceOf({ paths: { '/vans': { get } }, ...more }, files);
    return reference.entries()[0].entry.intro.map(({ html }) => html);
  }

  test('become text, with one warning', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
    expect(await introOf()).toEqual([
      '<p>Old, near, <a href="/base/guides/start#b">ours</a>.</p>',
      'Read more: Products',
    ]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/\/api\/products\/x.*x-linkBase/)]]);
  });

  test('lead to the address that the owner gives', async () => {
    const intro = await introOf({ 'x-linkBase': 'https://old.example.com/docs/' });
    expect(intro.join().match(/(?<=href=")[^"]+/g)).toEqual([
      'https://old.example.com/api/products/x#a',
      'https://old.example.com/docs/other.html',
      '/base/guides/start#b',
      'https://old.example.com/api/products/y',
    ]);
  });

  test('need that address to be one', async () => {
    await expect(introOf({ 'x-linkBase': 'javascript:x' })).rejects.toThrow(/#\/x-linkBase: give/);
  });
});
