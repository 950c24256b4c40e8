import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type Server } from 'node:http';
import type { Contract } from '../../core/openapi/contract/types';
import { slimContracts } from '../../core/simulator/contract/slimContracts';
import { Simulator } from '../../core/simulator/Simulator';
import { readBytes, toRequest, writeResponse } from '../../plugins/simulator/server/messages';

/** Prism's own limit. */
const mostBytes = 10 * 1024 * 1024;

/**
 * Stands in front of Prism, which refuses a request with the contract's fixed example, whatever was
 * wrong. The simulator's engine words those refusals, and every other answer stays Prism's.
 */
export function correctErrors(prismUrl: string, contracts: Contract[]): Server {
  const engine = new Simulator({
    contracts: slimContracts(
      contracts.map((contract) => ({ product: contract.name, version: 'current', contract })),
    ),
  });

  async function correction(asked: Request): Promise<Response | undefined> {
    if ((await engine.check(asked)).length === 0) return undefined;
    const response = await engine.fetch(asked);
    return [400, 422].includes(response.status) ? response : undefined;
  }

  return createServer(async (message, reply) => {
    try {
      const { method, url: path, headers } = message;
      const body = await readBytes(message, mostBytes);
      if (body.length > mostBytes) return void reply.writeHead(413).end();
      const sent = request(prismUrl, { method, path, headers, agent: false }).end(body);
      const [answer] = (await once(sent, 'response')) as [IncomingMessage];
      const text = Buffer.concat(await answer.toArray());
      const { statusCode = 500 } = answer;
      const better =
        [400, 422].includes(statusCode) && (await correction(toRequest(message, prismUrl, body)));
      if (!better) return void reply.writeHead(statusCode, answer.rawHeaders).end(text);
      for (const [name, value = ''] of Object.entries(answer.headers)) {
        if (/^(access-control|sl)-/.test(name)) reply.setHeader(name, value);
      }
      await writeResponse(better, reply);
    } catch (error) {
      reply.writeHead(500).end(`The mock failed: ${(error as Error).message}`);
    }
  });
}
