import { createLogger } from '@stoplight/prism-core';
import { getHttpOperationsFromSpec } from '@stoplight/prism-http';
import { createServer } from '@stoplight/prism-http-server';
import { loadContracts } from '../../core/products/files/publishedContracts';

async function serve(published) {
  const operations = await Promise.all(
    // Prism changes the document that it is given, and would serve webhooks as routes.
    published.map(({ contract }) =>
      getHttpOperationsFromSpec(structuredClone({ ...contract.document, webhooks: {} })),
    ),
  );
  const routes = new Map(
    operations
      .flat()
      .reverse()
      .map((one) => [`${one.method} ${one.path}`, one]),
  );
  const prism = createServer([...routes.values()], {
    cors: false,
    config: {
      isProxy: false,
      mock: { dynamic: false },
      validateRequest: true,
      validateResponse: true,
      checkSecurity: true,
      errors: false,
    },
    components: { logger: createLogger('judge', { level: 'silent' }) },
  });
  return { url: await prism.listen(0, '127.0.0.1'), close: () => prism.close() };
}

/** Prism, as a judge that shares no code with the samples. `urls` is laid out as the mock's. */
export async function startPrism(portal) {
  const published = await loadContracts(portal);
  const current = published.filter(({ version }) => version === 'current');
  const shared = await serve(current);
  const servers = new Map(current.map(({ product }) => [product.name, shared]));
  for (const own of published.filter((one) => !current.includes(one))) {
    const others = current.filter(({ product }) => product !== own.product);
    servers.set(`${own.product.name} ${own.version}`, await serve([own, ...others]));
  }
  return {
    urls: Object.fromEntries([...servers].map(([label, { url }]) => [label, url])),
    stop: () => Promise.all([...new Set(servers.values())].map(({ close }) => close())),
  };
}
