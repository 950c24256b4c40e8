import { listEntries } from '../../openapi/contract/listEntries';
import { contractOf, ok } from '../../openapi/fixtures/contracts';
import { groupOf } from './groupOf';

test('names the top collection of each path', async () => {
  const expected = {
    '/v1/customers': 'customers',
    '/v1/customers/search': 'customers',
    '/v1/customers/{id}/cards/{card}': 'customers',
    '/v1/checkout/sessions/{id}/expire': 'checkout/sessions',
    '/v1/tax/settings': 'tax/settings',
    '/item/get': 'item',
    '/channels.create': 'channels',
    '/2020-01-01/Calls/{Sid}.json': 'Calls',
    '/{tenant}/orders/{id}': 'orders',
  };
  const paths = Object.keys(expected).map((path) => [path, { get: { responses: ok } }]);
  const contract = await contractOf({ paths: Object.fromEntries(paths) });
  const groups = listEntries(contract, 'operation').map((one) => [
    one.name,
    groupOf(contract, one),
  ]);
  expect(Object.fromEntries(groups)).toEqual(expected);
});
