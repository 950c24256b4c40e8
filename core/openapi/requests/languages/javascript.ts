import { baseUrlVariable, type SampleRequest, type Text, type Variable } from '../request';
import { indent, sum } from './literals';

const json = (value: unknown): string => JSON.stringify(value, null, 2);
const variable = ({ variable: name, fallback }: Variable): string =>
  `process.env.${name} ?? "${fallback}"`;
const expression = (text: Text): string =>
  sum(text, json, (part) => (text.length > 1 ? `(${variable(part)})` : variable(part)));

export function javascript({ method, target, headers, body }: SampleRequest): string {
  const headerLines = headers.map(([name, value]) => `    ${json(name)}: ${expression(value)},`);
  const payload =
    body && ('json' in body ? `JSON.stringify(${indent(json(body.json), '  ')})` : json(body.text));
  return [
    `const baseUrl = ${variable(baseUrlVariable)};`,
    `const response = await fetch(baseUrl + ${expression(target)}, {`,
    `  method: "${method}",`,
    ...(headers.length > 0 ? ['  headers: {', ...headerLines, '  },'] : []),
    ...(payload ? [`  body: ${payload},`] : []),
    '});',
    'console.log(await response.text());',
  ].join('\n');
}
