import { createLogger } from '@stoplight/prism-core';
import { getHttpOperationsFromSpec } from '@stoplight/prism-http';
import { createClientFromOperations } from '@stoplight/prism-http/dist/client';
import { validateOutput } from '@stoplight/prism-http/dist/validator';
import fc from 'fast-check';
import { listExamples, preferredMedia } from '../core/openapi/requests/listExamples';
import { validatorFor } from '../core/openapi/schema/fixtures/validatorFor';
import {
  bank,
  exampleTime,
  faultsIn,
  faultsInEvent,
  open,
  operations,
  published,
  sampleRequest,
  seeded,
} from './fixtures/portal';

const responseOf = (entry, status) => new Map(entry.responses).get(String(status));

test('each of the 44 operations has a handler, or is a plain use of the store', () => {
  const ids = new Set(operations().map(({ entry }) => entry.operationId));
  expect(ids.size).toBe(44);
});

test.each([0, 1000])('every sample works as copied, %i days after its examples', async (days) => {
  for (const { contract, entry } of operations()) {
    const optional = new Map(entry.parameters.map((one) => [one, one.example]));
    for (const given of [
      ...entry.security.map((security) => ({ security })),
      { parameters: optional },
    ]) {
      const { simulator } = open({ realTime: () => exampleTime + days * 86_400_000 });
      const response = await simulator.fetch(sampleRequest(contract, entry, given));
      const body = await response.json();
      const faults = response.ok ? faultsIn(contract, responseOf(entry, 200), body) : body;
      expect([entry.operationId, faults]).toEqual([entry.operationId, []]);
    }
  }
});

test('Prism refuses the same requests, and finds no fault in the answers', async () => {
  const logger = createLogger('judge', { level: 'silent' });
  const options = { logger, mock: { dynamic: false }, validateRequest: true, checkSecurity: true };
  const changes = [
    () => ({}),
    () => ({ security: {} }),
    () => ({ body: {} }),
    ({ parameters }) => ({
      parameters: new Map(
        parameters.filter(({ name }) => name === 'limit').map((one) => [one, 500]),
      ),
    }),
    () => ({ extraHeaders: [['Prefer', 'code=429']] }),
  ];
  for (const { contract } of published) {
    const document = JSON.parse(JSON.stringify({ ...contract.document, webhooks: {} }));
    const resources = await getHttpOperationsFromSpec(document);
    const prism = createClientFromOperations(resources, options);
    for (const { entry } of operations().filter((one) => one.contract === contract)) {
      for (const change of changes) {
        const request = sampleRequest(contract, entry, change(entry));
        const { pathname, search } = new URL(request.url);
        const headers = Object.fromEntries(request.headers);
        const body = request.body ? await request.clone().json() : undefined;
        const judged = await prism.request(
          pathname + search,
          { method: entry.method, headers, body },
          { mock: { dynamic: false, code: headers.prefer ? 429 : undefined } },
        );
        const response = await open().simulator.fetch(request);
        const verdict = validateOutput({
          resource: resources.find(({ iid }) => iid === entry.operationId),
          element: {
            statusCode: response.status,
            headers: Object.fromEntries(response.headers),
            body: await response.json(),
          },
        });
        const label = `${entry.operationId} ${change}`;
        expect([label, response.status, verdict.left]).toEqual([label, judged.status, undefined]);
      }
    }
  }
});

describe('random sequences of calls', () => {
  const pick = (list, index) => list[index % list.length];

  /** Swaps the ids of a sample for others of the same kind, so that calls meet what earlier ones made. */
  function swapIds(value, { world, stores }, choice) {
    const kinds = [
      world.users.map(({ identifier }) => identifier),
      world.tokens.map((token) => token.value),
      ...['tasks', 'connections', 'accounts'].map((kind) => world[kind].map(({ _id }) => _id)),
      ...Object.values(stores.userlink).map((records) => records.map(({ id }) => id)),
    ];
    const kindOf = (text) => kinds.find((ids) => ids.includes(text)) ?? [text];
    return JSON.parse(JSON.stringify(value), (_key, one) =>
      typeof one === 'string' ? pick(kindOf(one), choice) : one,
    );
  }

  async function call({ simulator }, [which, choice, junk]) {
    const { contract, entry } = pick(operations(), which);
    const state = simulator.save();
    const media = preferredMedia(entry.body)?.[1];
    const body = media && swapIds(listExamples(contract, media, 'request')[0].value, state, choice);
    if (body && junk !== null) body[pick(Object.keys(body), choice)] = junk;
    const parameters = new Map(
      entry.parameters
        .filter(({ required }, index) => required || (choice >> index) % 2)
        .map((one) => [one, one.name === 'limit' ? 1 : swapIds(one.example, state, choice)]),
    );
    const security = pick(entry.security, choice >> 4);
    const response = await simulator.fetch(
      sampleRequest(contract, entry, { body, parameters, security }),
    );
    const answer = await response.json();
    expect(response.status < 500 || answer).toBe(true);
    expect(faultsIn(contract, responseOf(entry, response.status), answer)).toEqual([]);
    expect(String(answer.code ?? response.status).slice(0, 3)).toBe(String(response.status));
  }

  async function signIn({ ok, send, tokenFor }, [who, what, choice]) {
    const { testUsers, companies } = await ok('GET /simulator/sign-in');
    const { username, scopes } = pick([testUsers[0], ...testUsers], who);
    const scope = pick(scopes, choice);
    const names =
      scope === 'user-link' ? ['deposit', 'verify', 'tax'] : ['switch', 'manage', 'action'];
    const { status } = await send('POST /simulator/sign-in', {
      username,
      publicToken: await tokenFor(
        pick([seeded.user, 'a', 'b'], choice),
        choice % 5 ? { accounts: [bank] } : {},
      ),
      companyId: pick(
        companies.filter((one) => one.scopes.includes(scope)),
        what,
      ).id,
      tasks: [what, choice].map((one) => ({
        operation: pick(names, one),
        action: { id: seeded.cancel },
      })),
    });
    expect(status).toBe(200);
  }

  const index = fc.noBias(fc.nat(9999));
  const junk = fc.oneof(
    { weight: 4, arbitrary: fc.constant(null) },
    { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 1 }) },
  );
  const step = fc.oneof(
    { weight: 8, arbitrary: fc.tuple(fc.constant(call), fc.tuple(index, index, junk)) },
    { weight: 2, arbitrary: fc.tuple(fc.constant(signIn), fc.tuple(index, index, index)) },
    {
      weight: 2,
      arbitrary: fc.tuple(
        fc.constant(({ advance }, seconds) => advance(seconds)),
        fc.constantFrom(1, 2, 10, 400, 90_000),
      ),
    },
  );

  test('give only answers and events that the contracts describe', async () => {
    const { contract } = published[0];
    const validHeaders = validatorFor(
      contract,
      contract.document.components.schemas.DeliveryHeaders,
    );
    const seen = new Set();
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 40, maxLength: 60 }),
      async (steps) => {
        const api = open();
        const events = [];
        api.simulator.subscribe((event) => events.push(event));
        for (const [act, values] of steps) await act(api, values);
        await api.advance(1000);
        for (const event of events) {
          seen.add(event.name);
          expect([event.name, faultsInEvent(event), validHeaders(event.headers)]).toEqual([
            event.name,
            [],
            true,
          ]);
        }
      },
    );
    await fc.assert(property, { seed: 20260309, numRuns: 30, endOnFailure: true });
    expect(seen.size).toBeGreaterThanOrEqual(17);
  });
});
