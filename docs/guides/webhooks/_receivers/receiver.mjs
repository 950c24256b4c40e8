import { createHmac, timingSafeEqual } from 'node:crypto';
import { createServer } from 'node:http';

// While you rotate, a delivery may be signed with either.
const secrets = [process.env.WEBHOOK_SECRET, process.env.OLD_WEBHOOK_SECRET].filter(Boolean);
if (!process.env.WEBHOOK_SECRET) {
  console.error("Set WEBHOOK_SECRET to the endpoint's secret.");
  process.exit(1);
}

const maxBodyBytes = 5_000_000;
// In production, use a table with a unique key.
const seenIds = new Set();

function isSigned(body, signature = '') {
  // timingSafeEqual throws if the lengths differ.
  if (!/^[0-9a-f]{64}$/.test(signature)) return false;
  return secrets.some((secret) => {
    const expected = createHmac('sha256', secret).update(body).digest();
    return timingSafeEqual(expected, Buffer.from(signature, 'hex'));
  });
}

function handle(event) {
  // In production, store the event for a worker to process.
  console.log(`Handled ${event.eventType}`);
}

async function receive(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > maxBodyBytes) return [413, 'too large'];
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  if (!isSigned(body, request.headers['x-hmac-signature-sha-256'])) {
    return [401, 'bad signature'];
  }

  const id = request.headers['ce-id'];
  if (!id) return [400, 'no ce-id'];
  if (seenIds.has(id)) return [200, 'duplicate'];
  handle(JSON.parse(body));
  // Only now: if handling failed, the retry must get through.
  seenIds.add(id);
  return [200, 'accepted'];
}

const server = createServer(async (request, response) => {
  const [status, text] = await receive(request).catch((error) => {
    console.error(error);
    return [500, 'failed'];
  });
  response.writeHead(status).end(text);
});

server.listen(Number(process.env.PORT || 8080), '127.0.0.1', () => {
  const { port } = server.address();
  console.log(`Listening on http://127.0.0.1:${port}/webhooks`);
});
