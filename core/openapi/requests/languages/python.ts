import { stringifyJson } from '../../contract/json';
import {
  baseUrlVariable,
  certificateVariables,
  encodesKey,
  filesOf,
  fullTarget,
  loginText,
  passwordVariable,
  usernameVariable,
  withKeys,
  type RequestBody,
  type SampleRequest,
  type Text,
} from '../request';
import { indent, linesOf, literalWithKeys, nested, quoted, sum, when } from './literals';

const keywords: Record<string, string> = { true: 'True', false: 'False', null: 'None' };

/** JSON is Python already, apart from three words outside its strings. */
function literal(value: unknown): string {
  return stringifyJson(value, 4).replace(
    /"(?:[^"\\]|\\.)*"|true|false|null/g,
    (token) => keywords[token] ?? token,
  );
}

const expression = (text: Text): string =>
  sum(text, quoted, ({ variable, fallback, isInUrl }) => {
    const value = `os.getenv("${variable}", "${fallback}")`;
    return isInUrl ? `quote(${value}, safe="")` : value;
  });

function bytesOf(text: string, body: RequestBody): string {
  const lines = linesOf(text).map((line) => expression(withKeys(line, body)));
  const column = nested(lines, '    ').join(body.keys ? ' +\n' : '\n');
  return lines.length > 1 || body.keys ? `(\n${column}\n).encode()` : `${lines[0]}.encode()`;
}

function payloadOf(body: RequestBody): string {
  if ('json' in body)
    return `json.dumps(${literalWithKeys(literal(body.json), body, expression)}).encode()`;
  return body.chunks
    .map((chunk) =>
      typeof chunk === 'string' ? bytesOf(chunk, body) : `Path("${chunk.file}").read_bytes()`,
    )
    .join(' + ');
}

function importsOf(request: SampleRequest): string[] {
  const { body, login, needsCertificate } = request;
  const forDigest = [
    'HTTPDigestAuthHandler',
    'HTTPPasswordMgrWithDefaultRealm',
    ...when(needsCertificate, 'HTTPSHandler'),
    'Request',
    'build_opener',
  ];
  return [
    ...when(body && 'json' in body, 'import json'),
    'import os',
    ...when(needsCertificate, 'import ssl'),
    ...when(login === 'basic', 'from base64 import b64encode'),
    ...when(filesOf(request).length, 'from pathlib import Path'),
    'from urllib.error import HTTPError',
    ...when(encodesKey(request), 'from urllib.parse import quote'),
    `from urllib.request import ${login === 'digest' ? forDigest.join(', ') : 'Request, urlopen'}`,
  ];
}

/** urllib raises an error for an answer such as 404, whose body holds the API's message. */
const printing = (call: string): string[] => [
  'try:',
  `    print(${call}.read().decode())`,
  'except HTTPError as error:',
  '    print(error.read().decode())',
];

function sending({ login, needsCertificate }: SampleRequest): string[] {
  const { certificate, key } = certificateVariables;
  const context = when(
    needsCertificate,
    'context = ssl.create_default_context()',
    `context.load_cert_chain(${expression([certificate])}, ${expression([key])})`,
  );
  if (login !== 'digest') {
    const options = needsCertificate ? ', context=context' : '';
    return [...context, ...printing(`urlopen(request${options})`)];
  }
  const handlers = needsCertificate ? ', HTTPSHandler(context=context)' : '';
  return [
    ...context,
    `username = ${expression([usernameVariable])}`,
    'passwords = HTTPPasswordMgrWithDefaultRealm()',
    `passwords.add_password(None, base_url, username, ${expression([passwordVariable])})`,
    `opener = build_opener(HTTPDigestAuthHandler(passwords)${handlers})`,
    ...printing('opener.open(request)'),
  ];
}

export function python(request: SampleRequest): string {
  const { method, headers, body, login } = request;
  const headerLines = [
    ...headers.map(([name, value]) => `${quoted(name)}: ${expression(value)},`),
    ...when(login === 'basic', '"Authorization": "Basic " + b64encode(login.encode()).decode(),'),
  ];
  return [
    ...importsOf(request),
    '',
    `base_url = ${expression([baseUrlVariable])}`,
    ...when(login === 'basic', `login = ${expression(loginText)}`),
    'request = Request(',
    `    base_url + ${expression(fullTarget(request))},`,
    `    method=${quoted(method)},`,
    ...when(headerLines.length, '    headers={', ...nested(headerLines, '        '), '    },'),
    ...(body ? [`    data=${indent(payloadOf(body), '    ')},`] : []),
    ')',
    ...sending(request),
  ].join('\n');
}
