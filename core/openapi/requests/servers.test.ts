import { defaultServer, listServers } from './servers';

const offered = (...servers) =>
  listServers({ servers }).map(({ id, name, address }) => [id, name, address]);

test('no word in an address or a description makes a server an environment', () => {
  const choices = listServers({
    servers: [
      { url: 'https://live.example.com', description: 'Non-production' },
      { url: 'https://sandbox.example.com' },
      { url: 'https://test.example.com', name: 'eu', description: 'Production' },
    ],
  });
  expect(choices.map(({ name }) => name)).toEqual([
    'https://sandbox.example.com',
    'Non-production',
    'eu',
  ]);
  expect(choices.filter(({ id }) => !id.startsWith('server-'))).toEqual([]);
});

test('a server is an environment if it is marked so, or if that is its whole name', () => {
  expect(
    offered(
      { url: 'https://a.example.com', description: 'Live', 'x-environment': 'production' },
      { url: 'https://b.example.com', description: ' SANDBOX ' },
    ),
  ).toEqual([
    ['production', 'Production', 'https://a.example.com'],
    ['sandbox', 'Sandbox', 'https://b.example.com'],
  ]);
});

test.each([
  [{ description: 'Sandbox server (test data)' }, true],
  [{ description: 'Test environment, a copy of production' }, true],
  [{ description: 'Pre-production' }, true],
  [{ url: 'https://api-staging.example.com' }, true],
  [{ description: 'Live in Europe (no test data)' }, false],
  [{ description: 'The latest release' }, false],
  [{ url: 'https://api.shop.dev' }, false],
  [{ url: 'http://localhost:3000', description: 'Development' }, false],
])('after a production server, samples call %j: %s', (server, isCalled) => {
  const second = { url: 'https://b.example.com', ...server };
  const servers = [{ url: 'https://a.example.com', description: 'Production server' }, second];
  const choices = listServers({ servers });
  expect(defaultServer(choices).address).toBe(isCalled ? second.url : 'https://a.example.com');
  expect(choices[0]).toBe(defaultServer(choices));
});

test('servers of one name are told apart by their addresses', () => {
  const [first, second] = offered(
    { url: 'https://a.example.com', description: 'Europe' },
    { url: 'https://b.example.com', description: 'Europe' },
  );
  expect([first[1], second[1]]).toEqual([
    'Europe (https://a.example.com)',
    'Europe (https://b.example.com)',
  ]);
  expect(first[0]).not.toBe(second[0]);
});

test.each([
  [{ url: '//api.shop.example/v1' }, 'https://api.shop.example/v1'],
  [{ url: 'api.example.com/api/v1' }, 'https://api.example.com/api/v1'],
  [{ url: 'shop.example:8443' }, 'https://shop.example:8443'],
  [{ url: 'localhost:8080/v1' }, 'http://localhost:8080/v1'],
  [{ url: 'v1.2/shop' }, 'https://api.example.com/v1.2/shop'],
  [{ url: 'index.php/api' }, 'https://api.example.com/index.php/api'],
  [{ url: '/v1/' }, 'https://api.example.com/v1'],
  [{ url: './a/../v2?debug#top' }, 'https://api.example.com/v2'],
  [{ url: 'http://[::1]:8080' }, 'http://[::1]:8080'],
  [{ url: 'https://a.example.com/$(x)"' }, 'https://a.example.com/%24%28x%29%22'],
  [
    {
      url: '{scheme}://{env}.example.com:{port}',
      variables: {
        scheme: { default: 'http' },
        env: { default: 'live', enum: ['sandbox', 'live'] },
        port: { default: 8443 },
      },
    },
    'http://live.example.com:8443',
  ],
])('%j is at %s', (server, address) => {
  expect(listServers({ servers: [server] })[0].address).toBe(address);
});
