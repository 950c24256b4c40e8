import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { typesenseDouble } from './typesenseDouble';

const realUrl = process.env.TYPESENSE_TEST_URL;
export const adminKey =
  (realUrl && process.env.TYPESENSE_TEST_ADMIN_KEY) || 'admin-key-of-the-double';

async function askRealServer({ method, url, key = '', body }) {
  const response = await fetch(realUrl.replace(/\/$/, '') + url.pathname + url.search, {
    method,
    headers: { 'x-typesense-api-key': key },
    body: body || undefined,
  });
  const answer = await response.text();
  return [response.status, url.pathname.endsWith('/import') ? answer : JSON.parse(answer)];
}

/**
 * A local address in front of the double, or of the server that TYPESENSE_TEST_URL names. A test
 * sets `intercept` to delay, change or drop (by returning nothing) a request on its way to either.
 */
export async function startTypesense() {
  const ask = realUrl ? askRealServer : typesenseDouble(adminKey);
  const http = createServer(async (incoming, response) => {
    const { method, headers } = incoming;
    response.setHeader('access-control-allow-origin', '*');
    if (method === 'OPTIONS') {
      response.setHeader(
        'access-control-allow-headers',
        headers['access-control-request-headers'] ?? '',
      );
      return response.end();
    }
    const url = new URL(incoming.url, server.url);
    const key = headers['x-typesense-api-key'] ?? url.searchParams.get('x-typesense-api-key');
    const request = { method, url, key, body: await text(incoming) };
    server.requests.push(request);
    const [status, body] =
      (await (server.intercept ? server.intercept(request, ask) : ask(request))) ?? [];
    if (!status) return response.destroy();
    const isText = typeof body === 'string';
    response.writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json' });
    response.end(isText ? body : JSON.stringify(body));
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');

  const server = {
    url: `http://127.0.0.1:${http.address().port}`,
    requests: [],
    intercept: undefined,
    /** Asks as the admin, past any interception. */
    async admin(method, path, body) {
      const url = new URL(path, server.url);
      return (await ask({ method, url, key: adminKey, body: body && JSON.stringify(body) }))[1];
    },
    async collectionsOf(alias) {
      const all = await server.admin('GET', '/collections');
      return all.map(({ name }) => name).filter((name) => name.startsWith(`${alias}_`));
    },
    /** Leaves a real server as it was found. */
    async close(alias) {
      await server.admin('DELETE', `/aliases/${alias}`);
      for (const name of await server.collectionsOf(alias))
        await server.admin('DELETE', `/collections/${name}`);
      http.close().closeAllConnections();
    },
  };
  return server;
}
