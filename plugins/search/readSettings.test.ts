import { readPublishSettings } from './readSettings';
import { searchConfig } from './searchConfig';

const env = {
  TYPESENSE_URL: ' https://search.example.com/api/ ',
  TYPESENSE_COLLECTION: 'docs',
  TYPESENSE_SEARCH_KEY: 'public\r\n',
  TYPESENSE_ADMIN_KEY: 'hush-hush',
};

test('adds nothing without settings, as when CI passes empty ones', () => {
  expect(searchConfig({})).toEqual({});
  expect(
    searchConfig({ TYPESENSE_URL: '', TYPESENSE_SEARCH_KEY: ' ', TYPESENSE_ADMIN_KEY: 'a' }),
  ).toEqual({});
});

test('gives the site tidy settings without the admin key', () => {
  const config = searchConfig(env);
  expect(config.themeConfig.hostedSearch).toEqual({
    url: 'https://search.example.com/api',
    collection: 'docs',
    searchKey: 'public',
  });
  expect(JSON.stringify(config)).not.toContain('hush-hush');
});

test.each([
  [{ TYPESENSE_SEARCH_KEY: '' }, /^TYPESENSE_SEARCH_KEY is not set/],
  [
    { TYPESENSE_URL: '', TYPESENSE_COLLECTION: '' },
    /^TYPESENSE_URL and TYPESENSE_COLLECTION are not set/,
  ],
  [{ TYPESENSE_SEARCH_KEY: 'hush-hush' }, /is the admin key/],
  [{ TYPESENSE_SEARCH_KEY: '"public"' }, /holds quotes/],
  [{ TYPESENSE_URL: 'hush-hush' }, /TYPESENSE_URL must be an address/],
  [{ TYPESENSE_URL: 'localhost:8108' }, /TYPESENSE_URL must be an address/],
  [{ TYPESENSE_URL: 'https://me:hush-hush@search.example.com' }, /no query, user name or password/],
  [{ TYPESENSE_COLLECTION: 'my/docs' }, /TYPESENSE_COLLECTION must be a name/],
])('refuses %j without repeating a secret', (change, message) => {
  expect(() => searchConfig({ ...env, ...change })).toThrow(message);
  expect(() => searchConfig({ ...env, ...change })).not.toThrow(/hush-hush/);
});

test('publishing needs the admin key, but not the search key', () => {
  expect(readPublishSettings({ ...env, TYPESENSE_SEARCH_KEY: '' }).adminKey).toBe('hush-hush');
  expect(() => readPublishSettings({ ...env, TYPESENSE_ADMIN_KEY: '' })).toThrow(
    /ADMIN_KEY is not set/,
  );
});
