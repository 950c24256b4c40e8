import { listEntries } from '../contract/listEntries';
import { contractOf, modelOf, ok, render, texts } from '../fixtures/contracts';
import { renderReference } from '../../../plugins/blocks/reference/renderReference';
import { titleOf } from './titleOf';

/** Each route is a method and a path. */
function withRoutes(routes, operation = () => ({}), more = {}) {
  const paths = {};
  for (const route of routes) {
    const [method, path] = route.split(' ');
    const parameters = [...path.matchAll(/\{(.*?)\}/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    }));
    (paths[path] ??= {})[method] = { parameters, responses: ok, ...operation(route) };
  }
  return contractOf({ paths, ...more });
}

const crud = (things) =>
  things.flatMap((one) => [`get /v1/${one}`, `post /v1/${one}`, `get /v1/${one}/{id}`]);
const eight = ['vans', 'orders', 'tax_rates', 'buyers', 'crates', 'racks', 'labels', 'docks'];
const groupsOf = (contract) => modelOf(contract).groups.map(({ title }) => title);

describe('groups', () => {
  test('operations without tags are grouped by resource, and no anchor changes', async () => {
    const contract = await withRoutes([...crud(['vans', 'tax_rates']), 'get /v1/van']);
    expect(groupsOf(contract)).toEqual(['Tax rates', 'Vans']);
    expect(render(contract)('#operations, #operations__get-v1-vans')).toHaveLength(2);
  });

  test('so are those of a tag that holds most, which keeps its description', async () => {
    const contract = await withRoutes(
      [...crud(eight), 'get /health'],
      (route) => ({ tags: [route.includes('v1') ? 'Depot' : 'Status'] }),
      { tags: [{ name: 'Depot', description: 'All of it.' }] },
    );
    const groups = groupsOf(contract);
    expect([...groups.slice(0, 3), groups.at(-1)]).toEqual(['Depot', 'Buyers', 'Crates', 'Status']);
    expect(render(contract)('#depot + p').text()).toBe('All of it.');
  });

  test('a short tag stays whole', async () => {
    const contract = await withRoutes(crud(['vans', 'orders']), () => ({ tags: ['Depot'] }));
    expect(groupsOf(contract)).toEqual(['Depot']);
  });

  test('twins show their paths in the outline', async () => {
    const contract = await withRoutes(['get /a', 'get /b', 'get /c'], (route) => ({
      summary: route.endsWith('c') ? 'Other' : 'Same',
    }));
    const rows = renderReference(modelOf(contract)).toc.slice(1);
    expect(rows.map(({ value }) => /entry-twin">(.*?)</.exec(value)?.[1])).toEqual([
      '/a',
      '/b',
      undefined,
    ]);
  });
});

describe('titles', () => {
  test('an operation with no summary is named from its path', async () => {
    const titles = {
      'get /v1/invoices': 'List invoices',
      'post /v1/invoices': 'Create an invoice',
      'get /v1/invoices/search': 'Search invoices',
      'get /v1/invoices/{id}': 'Retrieve an invoice',
      'post /v1/invoices/{id}': 'Update an invoice',
      'delete /v1/invoices/{id}': 'Delete an invoice',
      'post /v1/invoices/{id}/void': 'Void an invoice',
      'post /v1/invoices/{id}/add_lines': 'Add lines for an invoice',
      'get /v1/users/{id}/cards': "List a user's cards",
      'post /v1/users/{id}/login_links': "Create a user's login link",
      'patch /v1/users/{id}/cards/{card}': "Update a user's card",
      'post /jobs/{id}:cancel': 'Cancel a job',
      'post /login': 'Login',
      'get /': 'GET /',
    };
    const contract = await withRoutes(Object.keys(titles));
    const made = listEntries(contract, 'operation').map((entry) => titleOf(contract, entry));
    expect(made).toEqual(Object.values(titles));
  });

  test.each([
    [{ operationId: 'findPetsByStatus' }, 'Find pets by status'],
    [{ operationId: 'GetPetsId' }, 'Retrieve a pet'],
    [{ summary: 'Read a `Pet`' }, 'Read a Pet'],
  ])('%j gives "%s"', async (operation, title) => {
    const contract = await withRoutes(['get /pets/{id}'], () => operation);
    expect(texts(render(contract), 'h3')).toEqual([title]);
  });
});

test.each(['long', '長い'])('a tag and an id of 300 characters name a file: %s', async (word) => {
  const long = word.repeat(300).slice(0, 300);
  const contract = await withRoutes(['get /a', 'get /b'], (route) => ({
    tags: [long],
    operationId: long + route,
  }));
  const anchors = listEntries(contract, 'operation').map(({ anchor }) => anchor);
  expect(new Set(anchors).size).toBe(2);
  for (const anchor of anchors) expect(Buffer.byteLength(`${anchor}.html`)).toBeLessThan(256);
});
