import { listEntries } from '../contract/listEntries';
import { contractOf, json, modelOf, ok, ref, render, texts } from '../fixtures/contracts';
import { renderReference } from '../../../plugins/blocks/reference/renderReference';
import { toPostman } from '../requests/toPostman';
import { firstRequests } from './firstRequests';
import { listTags } from './listTags';
import { placeObjects } from './placeObjects';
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

  test('Postman has the same groups, and each starts at its collection', async () => {
    const routes = ['get /v1/vans/{id}/seats', 'delete /v1/vans/{id}', ...crud(['vans', 'orders'])];
    const contract = await withRoutes(routes);
    const folders = toPostman(contract, 'Depot').item;
    expect(folders.map(({ name }) => name)).toEqual(groupsOf(contract));
    expect(folders[1].item.map(({ name }) => name)).toEqual([
      'List vans',
      'Create a van',
      'Retrieve a van',
      'Delete a van',
      "List a van's seats",
    ]);
  });

  test.each([
    [
      ['pet-controller', 'api-key-controller', 'store-controller'],
      ['Pet', 'API key', 'Store'],
    ],
    [
      ['Api2010Call', 'Api2010SipDomain', 'Api2010Key'],
      ['Call', 'SIP domain', 'Key'],
    ],
    [
      ['admin.users', 'PetOwners', 'PayPal', 'iOS'],
      ['Admin users', 'Pet owners', 'PayPal', 'iOS'],
    ],
  ])('the tags %j are put into words', async (tags, titles) => {
    const routes = tags.map((_, index) => `get /${index}`);
    const contract = await withRoutes(routes, (route) => ({ tags: [tags[route.at(-1)]] }));
    expect(groupsOf(contract)).toEqual(titles);
  });

  test('a group starts with its own object, and never with one that it only mentions', async () => {
    const answers = { 'get /vans/{id}': 'Van', 'get /logos/{id}': 'Logo' };
    const record = { properties: { id: { type: 'string' } } };
    const contract = await withRoutes(
      [...Object.keys(answers), 'get /a', 'get /b'],
      (route) => ({
        tags: [route.includes('vans') ? 'Vans' : 'Settings'],
        responses: answers[route]
          ? { 200: { description: 'Ok.', ...json(ref(answers[route])) } }
          : ok,
      }),
      { components: { schemas: { Van: record, Logo: record } } },
    );
    const tags = listTags(contract, listEntries(contract, 'operation'));
    const leaders = tags.map(placeObjects(contract, tags).leading);
    expect(leaders).toMatchObject([[{ name: 'Van' }], []]);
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
      'post /v1/invoices/{id}/mark_paid': 'Mark an invoice paid',
      'post /v1/taxes/create_from_quote': 'Create a tax from quote',
      'get /v1/invoices/{id}/pdf': "Retrieve an invoice's PDF",
      'get /v1/settings': 'Retrieve settings',
      'post /v1/settings': 'Update settings',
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
    [{ operationId: 'Pets_List' }, 'List pets'],
    [{ operationId: 'admin.pets.setOwner' }, 'Set owner'],
    [{ summary: 'read a [pet](/pets).' }, 'Read a pet'],
    [{ summary: 'GET /pets/{id}' }, 'Retrieve a pet'],
    [{ summary: 'getPetById' }, 'Get pet by ID'],
    [{ summary: 'Read a `Pet`' }, 'Read a Pet'],
  ])('%j gives "%s"', async (operation, title) => {
    const contract = await withRoutes(['get /pets/{id}'], () => operation);
    expect(texts(render(contract), 'h3')).toEqual([title]);
  });

  test('a summary that is a description gives its first sentence, and loses nothing', async () => {
    const summary = 'Reads a pet, e.g. Rex. Its owner comes along if you may see that owner.';
    const $ = render(await withRoutes(['get /pets/{id}'], () => ({ summary })));
    expect(texts($, 'h3')).toEqual(['Reads a pet, e.g. Rex']);
    expect(texts($, '.entry-intro > p')).toContain(summary);
  });
});

test('the quickstart takes a resource that needs no file, though another has more operations', async () => {
  const record = {
    type: 'object',
    properties: { id: { type: 'string' }, name: { type: 'string' } },
  };
  const routes = [
    'post /files',
    'get /files/{id}',
    'delete /files/{id}',
    'post /tags',
    'get /tags/{id}',
  ];
  const contract = await withRoutes(routes, (route) => ({
    requestBody: route.startsWith('post')
      ? {
          content: {
            [route.includes('files') ? 'multipart/form-data' : 'application/json']: {
              schema: record,
            },
          },
        }
      : undefined,
    responses: { 200: { description: 'Ok.', ...json(record) } },
  }));
  expect(firstRequests(contract).map(({ name }) => name)).toEqual(['/tags', '/tags/{id}']);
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
