import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../../../core/problems/InputError';
import type { Answer } from '../../../core/simulator/answers/layer';

/** Binds to loopback, and gives the address. Port 0 picks a free port. */
export function listen(server: Server, port: number, name: string): Promise<string> {
  return new Promise((resolve, reject) => {
    server.once('error', ({ message }) =>
      reject(
        new InputError(`Cannot serve ${name} on port ${port} (${message}). Try another --port.`),
      ),
    );
    server.listen(port, '127.0.0.1', () =>
      resolve(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
    );
  });
}

export function close(server: Server): Promise<void> {
  return new Promise((resolve) => {
    server.close(() => resolve());
    server.closeAllConnections();
  });
}

/** Keeps only a little more than `mostBytes`, but reads on, so that the caller gets the refusal. */
export function readBytes(message: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    message.on('data', (chunk: Buffer) => {
      if (size <= mostBytes) chunks.push(chunk);
      size += chunk.length;
    });
    message.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

export function toRequest(message: IncomingMessage, origin: string, body: Buffer): Request {
  const { method = 'GET', url = '/', headers } = message;
  return new Request(origin + url, {
    method,
    headers: Object.entries(headers).map(([name, value]) => [name, String(value)]),
    body: ['GET', 'HEAD'].includes(method) ? undefined : new Uint8Array(body),
  });
}

export async function writeAnswer(
  { status, headers, body }: Answer,
  reply: ServerResponse,
): Promise<void> {
  const sent =
    typeof body === 'string' ? body : Buffer.from(await new Response(body).arrayBuffer());
  reply.statusCode = status;
  for (const [name, value] of headers) reply.appendHeader(name, value);
  reply.end(sent);
}
