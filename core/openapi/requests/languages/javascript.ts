import { mapJson, stringifyJson } from '../../contract/json';
import {
  baseUrlVariable,
  certificateVariables,
  filesOf,
  fullTarget,
  loginText,
  passwordVariable,
  usernameVariable,
  withKeys,
  type RequestBody,
  type SampleRequest,
  type Text,
  type Variable,
} from '../request';
import { whyFetchRefuses } from '../toFetch';
import { indent, linesOf, literalWithKeys, nested, quoted, sum, when } from './literals';

const variable = ({ variable: name, fallback }: Variable): string =>
  `process.env.${name} ?? "${fallback}"`;

const expression = (text: Text): string =>
  sum(text, quoted, (part) => {
    if (part.isInUrl) return `encodeURIComponent(${variable(part)})`;
    return text.length > 1 ? `(${variable(part)})` : variable(part);
  });

/** An object literal would round a large integer, and would not keep the key __proto__. */
function fitsLiteral(json: unknown): boolean {
  let fits = true;
  mapJson(json, (value, key) => (fits &&= typeof value !== 'bigint' && key !== '__proto__'));
  return fits;
}

function payloadOf(body: RequestBody): string {
  const column = (text: string, by: string): string =>
    linesOf(text)
      .map((line) => expression(withKeys(line, body)))
      .join(` +\n${by}`);
  if ('json' in body) {
    const json = stringifyJson(body.json, 2);
    if (fitsLiteral(body.json)) return `JSON.stringify(${literalWithKeys(json, body, expression)})`;
    if (body.keys) return column(json, '  ');
    return `\`${json.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\``;
  }
  const [only = '', second] = body.chunks;
  if (!second)
    return typeof only === 'string' ? column(only, '  ') : `readFileSync("${only.file}")`;
  const buffers = body.chunks.map((chunk) =>
    typeof chunk === 'string'
      ? `  Buffer.from(${column(chunk, '    ')}),`
      : `  readFileSync("${chunk.file}"),`,
  );
  return ['Buffer.concat([', ...buffers, '])'].join('\n');
}

function optionsOf({ method, headers, login }: SampleRequest, more: string[] = []): string[] {
  const lines = [
    ...headers.map(([name, value]) => `${quoted(name)}: ${expression(value)},`),
    ...when(
      login === 'basic',
      '"Authorization": "Basic " + Buffer.from(login).toString("base64"),',
    ),
    ...more,
    ...when(login === 'digest', '...authorization,'),
  ];
  return [
    `  method: ${quoted(method)},`,
    ...when(lines.length, '  headers: {', ...nested(lines, '    '), '  },'),
  ];
}

/** One way to send: the lines before it, the call that gives a response, and how to read that. */
interface Client {
  imports: string[];
  setUp: string[];
  call: (url: string) => string;
  status: string;
  challenge: string;
  text: string;
}

function withFetch(request: SampleRequest): Client {
  const { body } = request;
  const options = [
    ...optionsOf(request),
    ...(body ? [`  body: ${indent(payloadOf(body), '  ')},`] : []),
  ];
  return {
    imports: [],
    setUp: [],
    call: (url) => [`fetch(${url}, {`, ...options, '})'].join('\n'),
    status: 'response.status',
    challenge: 'response.headers.get("www-authenticate")',
    text: 'response.text()',
  };
}

/** For a client certificate, and for the requests that fetch refuses. */
function withNodeHttp(request: SampleRequest): Client {
  const { body, needsCertificate } = request;
  const { certificate, key } = certificateVariables;
  const options = [
    ...optionsOf(request, when(body, '"Content-Length": Buffer.byteLength(body),')),
    ...when(
      needsCertificate,
      `  cert: readFileSync(${variable(certificate)}),`,
      `  key: readFileSync(${variable(key)}),`,
    ),
  ];
  return {
    imports: [
      'import http from "node:http";',
      'import https from "node:https";',
      'import { text } from "node:stream/consumers";',
    ],
    setUp: [
      'const { request } = baseUrl.startsWith("https:") ? https : http;',
      ...(body ? [`const body = ${payloadOf(body)};`] : []),
    ],
    call: (url) =>
      [
        `new Promise((resolve, reject) => request(${url}, {`,
        ...options,
        `}, resolve).on("error", reject).end(${body ? 'body' : ''}))`,
      ].join('\n'),
    status: 'response.statusCode',
    challenge: 'response.headers["www-authenticate"]',
    text: 'text(response)',
  };
}

function digestExchange(method: string, url: string, client: Client): string[] {
  return [
    `const url = new URL(${url});`,
    `const send = (authorization) => ${client.call('url')};`,
    'let response = await send({});',
    `if (${client.status} === 401) {`,
    `  await ${client.text};`,
    `  const challenge = ${client.challenge};`,
    '  const field = (name) =>',
    '    challenge.match(`\\\\b${name}=("[^"]*"|[^, ]*)`)?.[1].replaceAll(\'"\', "");',
    '  const [realm, nonce, opaque] = ["realm", "nonce", "opaque"].map(field);',
    '  const algorithm = field("algorithm") ?? "MD5";',
    '  const hash = (...parts) => createHash(algorithm).update(parts.join(":")).digest("hex");',
    `  const username = ${variable(usernameVariable)};`,
    `  const secret = hash(username, realm, ${variable(passwordVariable)});`,
    '  const [uri, cnonce] = [url.pathname + url.search, randomUUID()];',
    `  const proof = hash(secret, nonce, "00000001", cnonce, "auth", hash(${quoted(method)}, uri));`,
    '  response = await send({',
    '    "Authorization": `Digest username="${username}", realm="${realm}", nonce="${nonce}", ` +',
    '      `uri="${uri}", algorithm=${algorithm}, qop=auth, nc=00000001, cnonce="${cnonce}", ` +',
    '      `response="${proof}"` + (opaque ? `, opaque="${opaque}"` : ""),',
    '  });',
    '}',
  ];
}

export function javascript(request: SampleRequest): string {
  const { method, login, needsCertificate } = request;
  const client =
    needsCertificate || whyFetchRefuses(request) ? withNodeHttp(request) : withFetch(request);
  const url = `baseUrl + ${expression(fullTarget(request))}`;
  const imports = [
    ...when(login === 'digest', 'import { createHash, randomUUID } from "node:crypto";'),
    ...when(needsCertificate || filesOf(request).length, 'import { readFileSync } from "node:fs";'),
    ...client.imports,
  ];
  return [
    ...when(imports.length, ...imports, ''),
    `const baseUrl = ${variable(baseUrlVariable)};`,
    ...when(login === 'basic', `const login = ${expression(loginText)};`),
    ...client.setUp,
    ...(login === 'digest'
      ? digestExchange(method, url, client)
      : [`const response = await ${client.call(url)};`]),
    `console.log(await ${client.text});`,
  ].join('\n');
}
