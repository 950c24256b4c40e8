import { extendCacheVersion } from './cacheVersion';

function versionFor(site) {
  const config = { experiments: { cache: { version: 'v' } } };
  extendCacheVersion(config, site);
  return config.experiments.cache.version;
}

test('the cache holds while the settings do', () => {
  expect(versionFor({ baseUrl: '/' })).toBe(versionFor({ baseUrl: '/' }));
  expect(versionFor({ baseUrl: '/' })).not.toBe(versionFor({ baseUrl: '/docs/' }));
});

test('the build fails if the bundler keeps its cache elsewhere', () => {
  expect(() => extendCacheVersion({ cache: { version: 'v' } }, {})).toThrow(/would go stale/);
});
