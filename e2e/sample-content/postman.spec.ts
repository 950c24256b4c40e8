import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Collection } from 'postman-collection';
import { collectionPath } from '../../core/products/addresses';
import { listContracts } from '../../core/products/files/publishedContracts';
import { portal } from '../support/ownSite';
import { startSimulator } from '../support/simulator';
import { expect, test } from '../support/test';

/** Each request of a collection as Postman's SDK reads it, with the variables put in. */
function requestsOf(file, baseUrl) {
  const collection = new Collection(JSON.parse(readFileSync(file, 'utf8')));
  collection.variables.each((variable) =>
    variable.set(variable.key === 'API_BASE_URL' ? baseUrl : variable.get() || 'any'),
  );
  const requests = [];
  collection.forEachItem(({ name, request }) => {
    const replace = (text) => collection.variables.replace(text);
    const headers = request.headers
      .filter(({ disabled }) => !disabled)
      .map(({ key, value }) => [key, replace(value)]);
    const body = request.body?.isEmpty() === false ? replace(request.body.toString()) : undefined;
    requests.push({
      name,
      url: replace(request.url.toString()),
      method: request.method,
      headers,
      body,
    });
  });
  return requests;
}

test('every request of each Postman collection works as imported', async ({ site }) => {
  const simulator = await startSimulator(site.dir);
  try {
    for (const { product, version } of listContracts(portal)) {
      const requests = requestsOf(
        path.join(site.dir, collectionPath(product, version)),
        simulator.url,
      );
      expect(requests).not.toEqual([]);
      for (const { name, url, ...request } of requests) {
        await fetch(`${simulator.url}/simulator/reset`, { method: 'POST' });
        const answer = await fetch(url, request);
        expect.soft(answer.status, `${name}: ${await answer.text()}`).toBeLessThan(400);
      }
    }
  } finally {
    await simulator.stop();
  }
});
