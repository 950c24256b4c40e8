import { stringifyJson } from '../openapi/contract/json';
import { listEntries, type Entry } from '../openapi/contract/listEntries';
import type { Contract } from '../openapi/contract/types';
import { buildRequest } from '../openapi/requests/buildRequest';
import { fullTarget } from '../openapi/requests/request';
import { fetchHeaders, fill, whyFetchRefuses } from '../openapi/requests/toFetch';
import { InputError } from '../problems/InputError';

const quote = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

/** A list that takes nothing is the request most likely to mean something to any reader. */
function effortOf({ httpMethod, parameters, deprecated }: Entry): number {
  const required = parameters.filter((one) => one.required).length;
  return required + (httpMethod === 'GET' ? 0 : 10) + (deprecated ? 100 : 0);
}

/** A file for `node --test` that calls one of this contract's operations through simulator.mjs. */
export function exampleTest(contract: Contract): string {
  const entries = listEntries(contract, 'operation')
    .filter(({ responses }) => responses.some(([status]) => status.startsWith('2')))
    .toSorted((a, b) => effortOf(a) - effortOf(b));
  for (const entry of entries) {
    const sample = buildRequest(contract, entry);
    const { body } = sample;
    const chunks = body && ('json' in body ? [stringifyJson(body.json)] : body.chunks);
    if (whyFetchRefuses(sample) || chunks?.some((chunk) => typeof chunk !== 'string')) continue;
    const headers = fetchHeaders(sample, { baseUrl: '' });
    const init = [
      `method: ${quote(sample.method)},`,
      ...(headers.length > 0
        ? [
            'headers: {',
            ...headers.map(([name, text]) => `  ${quote(name)}: ${quote(text)},`),
            '},',
          ]
        : []),
      ...(chunks ? [`body: ${quote(chunks.join(''))},`] : []),
    ];
    return testFile(entry.operationId ?? entry.anchor, fill(fullTarget(sample), {}), init);
  }
  throw new InputError(`${contract.name} has no operation that a test could call.`);
}

function testFile(operationId: string, target: string, init: string[]): string {
  return `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSimulator } from './simulator.mjs';

// Put your own code in the place of this function.
async function callApi(baseUrl, tries = 3) {
  const response = await fetch(baseUrl + ${quote(target)}, {
${init.map((line) => `    ${line}`).join('\n')}
  });
  return response.status >= 500 && tries > 1 ? callApi(baseUrl, tries - 1) : response;
}

test('tries again after a 503', async (t) => {
  const simulator = createSimulator({ seed: 1, now: '2026-03-09' });
  t.after(simulator.close);
  const baseUrl = await simulator.listen();
  await simulator.addFault({ operationId: ${quote(operationId)}, times: 2, status: 503 });

  const response = await callApi(baseUrl);

  assert.ok(response.ok);
  assert.equal((await simulator.requests()).length, 3);
});`;
}
