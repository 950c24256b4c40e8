import { getHttpOperationsFromSpec } from '@stoplight/prism-http';
import { createServer } from '@stoplight/prism-http-server';
import { createLogger } from '@stoplight/prism-core';
import type { Contract } from '../../core/openapi/contract/types';
import { close, listen } from '../../plugins/simulator/server/messages';
import { correctErrors } from './correctErrors';
import { findClashes, routeKey } from './findClashes';

export interface RunningMock {
  url: string;
  /** Says which operations it cannot serve. */
  clashes: string[];
  close: () => Promise<void>;
}

/** One Prism server for several contracts. Where two have the same operation, the first answers. */
export async function startMock(contracts: Contract[], port: number): Promise<RunningMock> {
  const operations = await Promise.all(
    // Prism changes the document that it is given, and would serve webhooks as routes.
    contracts.map(({ document }) =>
      getHttpOperationsFromSpec(structuredClone({ ...document, webhooks: {} })),
    ),
  );
  const routes = operations.flat();
  const keys = routes.map(({ method, path }) => routeKey(method, path));
  const prism = createServer(
    routes.filter((_, index) => keys.indexOf(keys[index] ?? '') === index),
    {
      cors: true,
      config: {
        isProxy: false,
        mock: { dynamic: false },
        validateRequest: true,
        validateResponse: true,
        checkSecurity: true,
        errors: false,
        upstreamProxy: undefined,
      },
      components: { logger: createLogger('mock', { level: 'silent' }) },
    },
  );
  const front = correctErrors(await prism.listen(0, '127.0.0.1'), contracts);
  const url = await listen(front, port, 'the mock').catch(async (error: unknown) => {
    await prism.close();
    throw error;
  });
  return {
    url,
    clashes: findClashes(contracts),
    close: () => close(front).then(() => prism.close()),
  };
}
