import { portalOf, site } from './fixtures/portal';
import { fillTokens } from './fillTokens';
import { readAddress } from './readAddress';
import { checkSiteConfig } from './siteConfig';

test.each(['portal', '/portal', 'portal/', ' /portal/ '])('BASE_URL %j is /portal/', (BASE_URL) => {
  expect(readAddress({ SITE_URL: 'https://example.com/', BASE_URL })).toEqual({
    url: 'https://example.com',
    baseUrl: '/portal/',
  });
});

test('a path on SITE_URL serves as the base', () => {
  expect(readAddress({ SITE_URL: 'https://example.com/a/b', BASE_URL: '' }).baseUrl).toBe('/a/b/');
});

test.each([
  [{ SITE_URL: 'example.com' }, 'SITE_URL is "example.com"'],
  [{ BASE_URL: 'https://example.com/a' }, 'Give a path'],
  [{ BASE_URL: '/../a' }, 'Give a path'],
  [{ SITE_URL: 'https://example.com/a', BASE_URL: 'b' }, 'Remove the path'],
])('%j is refused', (env, message) => {
  expect(() => readAddress(env)).toThrow(message);
});

test('a wrong site setting is named', () => {
  expect(() => checkSiteConfig({ ...site, links: { ...site.links, support: 'help' } })).toThrow(
    'site.config.ts: links.support must be',
  );
});

test('tokens take the settings, and an unknown one is refused', () => {
  const fill = (text, brand) => fillTokens(text, { ...site, brand }, 'a.mdx');
  expect(fill('%Brand% and %brand%, 5% of 9%', 'the $& bank')).toBe(
    'The $& bank and the $& bank, 5% of 9%',
  );
  expect(fill('%Brand% %hosts.sandbox.api%', 'iPay')).toBe(`iPay ${site.hosts.sandbox.api}`);
  expect(() => fill('%hosts.test.api%', 'a')).toThrow('a.mdx: %hosts.test.api% is not a setting');
});

test('a name that recurs is one setting', () => {
  const portal = portalOf(__dirname, { names: { sdk: '@bakery/sdk' } });
  expect(fillTokens('npm install %names.sdk%', portal, 'a.mdx')).toBe('npm install @bakery/sdk');
  expect(() => fillTokens('%names.skd%', portal, 'a.mdx')).toThrow(/is not a setting.*names.sdk/);
  expect(() => portalOf(__dirname, { names: { 'web-sdk': 'a' } })).toThrow('names.web-sdk must be');
});

test('a product needs only an id and a name', () => {
  const [product] = portalOf(__dirname, {
    products: [{ id: 'cards', name: 'Card Issuing' }],
  }).products;
  expect(product).toMatchObject({
    slug: 'cards',
    folder: 'cards',
    landing: '/cards',
    contracts: [{ file: 'openapi/cards.yaml', overlays: [] }],
    reference: { operation: '/cards/reference/api', event: '/cards/reference/webhooks' },
    frozen: [],
  });
});

test.each([
  [[], 'products must list a product'],
  [[{ id: 'a', name: 'a', acent: {} }], 'has no setting "acent". Did you mean "accent"?'],
  [[{ id: 'a', name: 'a', folder: '../a' }], 'products.0.folder must be a path inside the project'],
  [[{ id: 'a', name: 'a', landing: '/b' }], 'the landing of "a" is /b. It must lie under /a'],
  [
    [
      { id: 'a', name: 'a', route: '/' },
      { id: 'b', name: 'b', route: '/' },
    ],
    'the route "/" is used twice',
  ],
])('the products %j are refused', (products, message) => {
  expect(() => portalOf(__dirname, { products })).toThrow(message);
});
