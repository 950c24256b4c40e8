import { operation } from '../../core/openapi/requests/fixtures/operations';
import { describeApi } from './describeApi';

const apiOf = (info, more) => describeApi([operation({}, { info, ...more })[0]]);

test.each([
  ['The Acme API', undefined, 'Acme'],
  ['Acme REST API.', undefined, 'Acme'],
  ["Acme's API documentation", undefined, 'Acme'],
  ['Acme API v2.1', undefined, 'Acme'],
  ['Acme API', 'https://acmeapi.net', 'Acme'],
  ['Acme - Api', undefined, 'Acme'],
  ['Acme: Accounting API', 'https://api.acme.com/v2', 'Acme'],
  ['Blue Sky Payments API', 'https://api.blue-sky.co.uk', 'Blue Sky'],
  ['Management API', 'https://management-test.globex.com:8443', 'Globex'],
  ['Example Bank API', 'https://api.example.com', 'Example Bank'],
])('"%s" at %s has the brand "%s"', (title, url, brand) => {
  const info = { title, contact: { name: 'Globex developer team' } };
  expect(apiOf(info, { servers: url && [{ url }] }).brand).toBe(brand);
});

test("the home page takes the description's first sentence, or else names the main resources", () => {
  const routes = ['vans', 'orders', 'racks', 'docks'].flatMap((one) => [`/${one}`, `/${one}/{id}`]);
  const paths = Object.fromEntries(
    [...routes, '/vans/{id}/seats'].map((path) => [path, { get: {} }]),
  );
  const summaryOf = (description) => apiOf({ title: 'Depot', description }, { paths }).summary;
  expect(summaryOf('Depot moves your goods, e.g. crates. It is fast.')).toBe(
    'Depot moves your goods, e.g. crates.',
  );
  expect(summaryOf('The Depot REST API. Please see https://example.com for more.')).toBe(
    'Work with vans, docks, orders and more.',
  );
});
