import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Strict on purpose: JSON in the clear, or base64 that is not UTF-8, fails the test. */
function decode(body) {
  const data = new URLSearchParams(body).get('data') ?? '';
  if (!/^[A-Za-z0-9+/]+={0,2}$/.test(data)) throw new Error(`Not base64: ${body.slice(0, 80)}`);
  return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(data, 'base64')));
}

/** What one test sent. `answer` decides each reply: { status, headers }, or 'hang'. */
function createInbox(origin) {
  const inbox = {
    origin,
    requests: [],
    faults: [],
    answer: () => undefined,
    to: (route) => inbox.requests.filter(({ path }) => path === route),
    accepted: (route) =>
      inbox.to(route).flatMap(({ status, items }) => (status === 200 ? items : [])),
    /** As the service counts them: a beacon's events are sent again, under the same $insert_id. */
    events() {
      const events = inbox.accepted('/track/');
      const byId = new Map(events.map((event) => [event.properties.$insert_id, event]));
      return [...byId.values()]
        .map(({ event, properties }) => ({ name: event, ...properties }))
        .sort((a, b) => a.time - b.time);
    },
  };
  return inbox;
}

/** A stand-in for Mixpanel's ingestion API, on a free port. */
export async function startCollector() {
  let inbox = createInbox(undefined);
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    const { origin } = request.headers;
    // Each test serves the site on its own port, which tells a closed page's last beacon apart.
    if (body === undefined || (origin && origin !== inbox.origin)) return void response.destroy();

    const url = new URL(request.url, 'http://localhost');
    const received = {
      method: request.method,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      /** By the page's clock. */
      sentAt: Number(url.searchParams.get('_')),
      headers: request.headers,
      items: [],
      hangUp: () => response.destroy(),
    };
    try {
      if (!/^\/(track|engage|groups)\/$/.test(url.pathname)) throw new Error(`No ${url.pathname}`);
      const data = decode(body);
      Object.assign(received, { isBatch: Array.isArray(data), items: [data].flat() });
    } catch (error) {
      inbox.faults.push(error.message);
    }
    const answer = inbox.answer(received) ?? { status: 200 };
    inbox.requests.push(Object.assign(received, { status: answer.status }));
    if (answer === 'hang') return;

    response.writeHead(answer.status, {
      'access-control-allow-origin': inbox.origin,
      'access-control-allow-credentials': 'true',
      'access-control-expose-headers': 'retry-after',
      // A browser silently repeats a request whose reused connection is cut.
      connection: 'close',
      ...answer.headers,
    });
    const status = answer.status === 200 ? 1 : 0;
    response.end(
      JSON.stringify(url.searchParams.has('verbose') ? { status, error: null } : status),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    port: server.address().port,
    openInbox: (origin) => (inbox = createInbox(origin)),
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
