import { readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { contentType } from 'mime-types';

export interface Serving {
  baseUrl: string;
  port: number;
  /** The address that the build was made for. In its Markdown and text, this server's replaces it. */
  publicUrl?: string;
}

export interface RunningSite {
  /** The site's address, base path included, with no final slash. */
  url: string;
  close: () => Promise<void>;
}

/**
 * Serves a build as GitHub Pages does: /a is a.html, /a/ needs a/index.html, a miss gets 404.html,
 * and text is gzipped. `docusaurus serve` forgives addresses that Pages refuses.
 */
export function serveSite(
  dir: string,
  { baseUrl = '/', port = 0, publicUrl }: Partial<Serving> = {},
): Promise<RunningSite> {
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) =>
    answer(dir, { baseUrl, publicUrl }, request, response),
  );
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () =>
      resolve({
        url: `http://localhost:${(server.address() as AddressInfo).port}${baseUrl.slice(0, -1)}`,
        close: () => new Promise((done) => server.close(() => done()).closeAllConnections()),
      }),
    );
  });
}

function answer(
  dir: string,
  { baseUrl, publicUrl }: Omit<Serving, 'port'>,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const [, pathname = '/', query = ''] = /^([^?]*)(.*)$/.exec(request.url ?? '/') ?? [];
  const target = locate(dir, baseUrl, pathname);
  const candidates = pathname.endsWith('/') ? [`${target}/index.html`] : [target, `${target}.html`];
  const file = target && candidates.find((candidate) => candidate && kindOf(candidate) === 'file');

  if (!file && target && !pathname.endsWith('/') && kindOf(target) === 'folder') {
    response.writeHead(301, { location: `${pathname.replace(/^\/+/, '/')}/${query}` }).end();
    return;
  }
  const served = file || path.join(dir, '404.html');
  if (kindOf(served) !== 'file') {
    response.writeHead(404).end();
    return;
  }
  const type = contentType(path.extname(served)) || 'application/octet-stream';
  const gzip = /text|json|xml/.test(type) && /gzip/.test(request.headers['accept-encoding'] ?? '');
  const [bytes, ownUrl] = [
    readFileSync(served),
    `http://localhost:${request.socket.localPort}${baseUrl}`,
  ];
  // A page names the address of a download in its samples, and must otherwise stay as it was built.
  const own = /\.md$|llms[^/]*\.txt$|mcp\.mjs$/.test(served)
    ? ['']
    : ['simulator.mjs', 'mcp.mjs', 'openapi/'];
  const content =
    publicUrl && /text|json/.test(type)
      ? Buffer.from(
          own.reduce(
            (text, file) => text.replaceAll(publicUrl + file, ownUrl + file),
            bytes.toString(),
          ),
        )
      : bytes;
  const body = gzip ? gzipSync(content) : content;
  response.writeHead(file ? 200 : 404, {
    'content-type': type,
    'content-length': body.length,
    // Pages allows ten minutes, which would hide a new build from its owner.
    'cache-control': 'no-cache',
    ...(gzip && { 'content-encoding': 'gzip' }),
  });
  response.end(body);
}

/** The place on disk that an address names, if it lies inside the site. */
function locate(dir: string, baseUrl: string, pathname: string): string | undefined {
  if (!`${pathname}/`.startsWith(baseUrl)) return undefined;
  try {
    const inside = path.posix.normalize(`/${decodeURIComponent(pathname.slice(baseUrl.length))}`);
    return inside.includes('\\') ? undefined : path.join(dir, inside);
  } catch {
    return undefined;
  }
}

function kindOf(file: string): 'file' | 'folder' | undefined {
  try {
    return statSync(file).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}
