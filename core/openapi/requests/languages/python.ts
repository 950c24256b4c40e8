import { baseUrlVariable, type SampleRequest, type Text } from '../request';
import { indent, sum } from './literals';

const keywords: Record<string, string> = { true: 'True', false: 'False', null: 'None' };

/** JSON is Python already, apart from three words outside its strings. */
function literal(value: unknown): string {
  return JSON.stringify(value, null, 4).replace(
    /"(?:[^"\\]|\\.)*"|true|false|null/g,
    (token) => keywords[token] ?? token,
  );
}

const expression = (text: Text): string =>
  sum(text, literal, ({ variable, fallback }) => `os.getenv("${variable}", "${fallback}")`);

export function python({ method, target, headers, body }: SampleRequest): string {
  const isJson = body && 'json' in body;
  const headerLines = headers.map(
    ([name, value]) => `        ${literal(name)}: ${expression(value)},`,
  );
  const payload =
    body && (isJson ? `json.dumps(${indent(literal(body.json), '    ')})` : literal(body.text));
  return [
    ...(isJson ? ['import json'] : []),
    'import os',
    'from urllib.request import Request, urlopen',
    '',
    `base_url = ${expression([baseUrlVariable])}`,
    'request = Request(',
    `    base_url + ${expression(target)},`,
    `    method="${method}",`,
    ...(headers.length > 0 ? ['    headers={', ...headerLines, '    },'] : []),
    ...(payload ? [`    data=${payload}.encode(),`] : []),
    ')',
    'print(urlopen(request).read().decode())',
  ].join('\n');
}
