import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { urlToHttpOptions } from 'node:url';

export interface Served {
  port: number;
  /** From the command to its first answer. */
  seconds: number;
}

/** The arguments that Node.js needs to serve a contract on a port of loopback. */
export type Server = (file: string, port: number) => string[];

const mostStartSeconds = 120;
const [clients, timedSeconds] = [8, 3];

/** What the installed command runs. `npm run simulator` in a checkout compiles first. */
export const simulator: Server = (file, port) => [
  path.join(__dirname, '../../lib/scripts/command/main.cjs'),
  ...['simulator', '--contract', file, '--port', String(port)],
];

export const prismIn =
  (dir: string): Server =>
  (file, port) => [
    path.join(dir, 'node_modules/@stoplight/prism-cli/dist/index.js'),
    ...['mock', file, '--host', '127.0.0.1', '--port', String(port), '--verboseLevel', 'silent'],
  ];

/** Undefined if the server ends, or gives no answer in time. */
export async function whileServing<Result>(
  server: Server,
  file: string,
  work: (served: Served) => Promise<Result>,
): Promise<Result | undefined> {
  const port = await freePort();
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  const child = spawn(process.execPath, server(file, port), { stdio: 'ignore' });
  try {
    while (child.exitCode === null && seconds() < mostStartSeconds) {
      const answer = await fetch(`http://127.0.0.1:${port}/`).catch(() => setTimeout(25));
      if (answer) return await work({ port, seconds: seconds() });
    }
  } finally {
    child.kill('SIGKILL');
  }
}

/** Answers a second, with several clients that send these GET requests in turn, after a warm-up. */
export async function rateOf(requests: Request[]): Promise<number> {
  // fetch takes longer over a request than either server does, and would set the pace.
  const agent = new Agent({ keepAlive: true });
  const senders = requests.map(({ url, headers }) => {
    const options = {
      ...urlToHttpOptions(new URL(url)),
      headers: Object.fromEntries(headers),
      agent,
    };
    return () =>
      new Promise((resolve, reject) =>
        get(options, (answer) => answer.on('end', resolve).on('error', reject).resume()).on(
          'error',
          reject,
        ),
      );
  });
  try {
    await timedRate(senders);
    return await timedRate(senders);
  } finally {
    agent.destroy();
  }
}

async function timedRate(senders: (() => Promise<unknown>)[]): Promise<number> {
  const start = performance.now();
  let sent = 0;
  const client = async (): Promise<void> => {
    while (performance.now() - start < timedSeconds * 1000)
      await senders[sent++ % senders.length]?.();
  };
  await Promise.all(Array.from({ length: clients }, client));
  return sent / ((performance.now() - start) / 1000);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
