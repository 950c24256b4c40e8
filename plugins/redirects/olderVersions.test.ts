import { ok } from '../../core/openapi/fixtures/contracts';
import { loadContracts } from '../../core/products/files/publishedContracts';
import { findRemoved } from '../../core/redirects/removedEntries';
import { siteOf } from '../contracts/fixtures/sites';
import { listRemoved, listSunsets } from './olderVersions';

const contract = (names, info = {}) => ({
  openapi: '3.1.0',
  info: { title: 'Shop', version: '1', ...info },
  paths: Object.fromEntries(
    names.map((name) => [`/${name}`, { get: { operationId: name, summary: name, responses: ok } }]),
  ),
});
const contracts = () =>
  loadContracts(
    siteOf({
      'versions.json': ['v2', 'v1'],
      'openapi/shop.yaml': contract(['kites'], {
        'x-olderVersions': { v1: { 'x-sunset': '2028-06-30' } },
      }),
      'openapi/versions/shop-v2.yaml': contract(['kites', 'bows']),
      'openapi/versions/shop-v1.yaml': contract(['kites', 'bows', 'tails']),
      'docs/reference/api.mdx': '<ApiReference />',
      'versioned_docs/version-v2/reference/api.mdx': '<ApiReference />',
      'versioned_docs/version-v1/reference/api.mdx': '<ApiReference />',
    }),
  );

test.each([
  ['/reference/api', 'operations__bows', '/v2/reference/api#operations__bows'],
  ['/reference/api', 'operations__tails--response-id', '/v1/reference/api#operations__tails'],
  ['/reference/api/operations__tails', '', '/v1/reference/api#operations__tails'],
  ['/reference/api', 'operations__kites--response-id', undefined],
  ['/guides', 'operations__bows', undefined],
])('%s#%s was last at %s', async (path, anchor, expected) => {
  expect(findRemoved(listRemoved(await contracts()), path, anchor)?.to).toBe(expected);
});

test("a frozen version's last day comes from the current contract", async () => {
  expect(listSunsets(await contracts())).toEqual({ 'shop v1': '2028-06-30' });
});
