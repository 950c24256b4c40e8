import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const maxBodyBytes = 1_000_000;
const isFinal = (event) => ['completed', 'failed'].includes(event.data.status);

function replaces(incoming, stored) {
  if (!stored) return true;
  if (isFinal(incoming) !== isFinal(stored)) return isFinal(incoming);
  return Date.parse(incoming.eventTime) > Date.parse(stored.eventTime);
}

export function createBackend({
  baseUrl,
  apiKey,
  apiSecret,
  webhookSecret,
  onOutcome,
  retryMs = 500,
}) {
  // In production, these are tables with unique keys.
  const seenIds = new Set();
  const tasks = new Map();

  // Every try carries the same key, so work whose answer was lost is not done again.
  async function post(path, body) {
    const headers = {
      'content-type': 'application/json',
      'x-api-key': apiKey,
      'x-api-secret': apiSecret,
      'idempotency-key': randomUUID(),
    };
    for (let attempt = 1; ; attempt++) {
      let waitMs = retryMs * 2 ** (attempt - 1);
      let failure;
      try {
        const signal = AbortSignal.timeout(10_000);
        const init = { method: 'POST', headers, body: JSON.stringify(body), signal };
        const response = await fetch(baseUrl + path, init);
        if (response.ok) return await response.json();
        failure = new Error(`${path} gave ${response.status}: ${await response.text()}`);
        failure.isFinal = response.status < 500 && response.status !== 429;
        waitMs = Math.max(waitMs, 1000 * (Number(response.headers.get('retry-after')) || 0));
      } catch (error) {
        failure = error;
      }
      if (failure.isFinal || attempt === 4) throw failure;
      await sleep(waitMs);
    }
  }

  // Take the user from your own records, never from the request.
  async function startDeposit({ identifier, accounts }) {
    const { data } = await post('/access-token', { identifier, accounts, tokenLifetime: 3600 });
    return { publicToken: data.publicToken, scope: 'user-link', tasks: [{ operation: 'deposit' }] };
  }

  async function changeShare(linkedAccount, percent) {
    const distribution = { type: 'percent', amount: percent, action: 'update' };
    const body = { linkedAccount, tasks: [{ operation: 'deposit', distribution }] };
    return (await post('/task-workflow/from-linked-account', body)).task;
  }

  function isSigned(body, signature = '') {
    if (!/^[0-9a-f]{64}$/.test(signature)) return false;
    const expected = createHmac('sha256', webhookSecret).update(body).digest();
    return timingSafeEqual(expected, Buffer.from(signature, 'hex'));
  }

  async function receive(request) {
    let body = Buffer.alloc(0);
    for await (const chunk of request) {
      body = Buffer.concat([body, chunk]);
      if (body.length > maxBodyBytes) return 413;
    }
    if (!isSigned(body, request.headers['x-hmac-signature-sha-256'])) return 401;
    const id = request.headers['ce-id'];
    const event = JSON.parse(body);
    const isStatus = ['task-status-updated', 'task-status-patched'].includes(event.eventType);
    if (isStatus && !seenIds.has(id) && replaces(event, tasks.get(event.task))) {
      if (isFinal(event)) onOutcome(event);
      tasks.set(event.task, event);
    }
    seenIds.add(id);
    return 200;
  }

  const receiver = createServer(async (request, response) => {
    const status = await receive(request).catch((error) => (console.error(error), 500));
    response.writeHead(status).end();
  });
  return { startDeposit, changeShare, receiver, statusOf: (task) => tasks.get(task)?.data.status };
}
