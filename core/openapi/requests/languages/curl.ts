import { stringifyJson } from '../../contract/json';
import {
  baseUrlVariable,
  certificateVariables,
  loginText,
  type Chunk,
  type Part,
  type RequestBody,
  type SampleRequest,
  type Text,
} from '../request';
import { indent, linesOf, when } from './literals';

const plainQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const isInertInDoubleQuotes = (text: string): boolean => !/["$`\\!]/.test(text);

/** The control characters of ASCII that would not survive being copied from a page. */
const unprintable = /[^\t\n -~\u0080-\uffff]/;

function withEscapes(text: string): string {
  return text.replace(/[^ -[\]-~\u0080-\uffff]/g, (found) => {
    const named = { '\\': '\\\\', '\r': '\\r', '\n': '\\n' }[found];
    return named ?? `\\x${found.charCodeAt(0).toString(16).padStart(2, '0')}`;
  });
}

function quote(text: string): string {
  if (!unprintable.test(text)) return plainQuote(text);
  return `$'${withEscapes(text).replaceAll("'", "\\'")}'`;
}

/** One shell word, in which only our own variables expand. */
function word(text: Text): string {
  if (text.every((part) => typeof part === 'string')) return quote(text.join(''));
  const inner = text.map((part) => {
    if (typeof part !== 'string') return `\${${part.variable}:-${part.fallback}}`;
    return isInertInDoubleQuotes(part) ? part : `"${quote(part)}"`;
  });
  return `"${inner.join('')}"`;
}

/** -F has a syntax of its own, in which other names and types could make curl read a file. */
function fitsFormOption({
  name = '',
  contentType = 'text/plain',
  headers,
  content,
}: Part): boolean {
  return (
    /^[\w.[\]-]+$/.test(name) &&
    /^[\w.+-]+\/[\w.+-]+(; ?charset=[\w-]+)?$/.test(contentType) &&
    headers.every(([key]) => key.toLowerCase() !== 'content-disposition') &&
    content.length === 1 &&
    content.every((chunk) => typeof chunk !== 'string' || !chunk.includes('\0'))
  );
}

function formOption({ name, contentType, headers, content: [chunk = ''] }: Part): string {
  const inQuotes = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;
  const settings = [
    ...when(contentType, `;type=${contentType}`),
    ...headers.map(([key, value]) => `;headers=${inQuotes(`${key}: ${value}`)}`),
  ].join('');
  if (typeof chunk !== 'string') return `-F ${quote(`${name}=@${chunk.file}${settings}`)}`;
  if (!settings) return `--form-string ${quote(`${name}=${chunk}`)}`;
  const isBare = /^[\w{[][^;]*[\w}\]]$/.test(chunk);
  return `-F ${quote(`${name}=${isBare ? chunk : inQuotes(chunk)}${settings}`)}`;
}

function rawOption(chunks: Chunk[]): string {
  const [only = '', second] = chunks;
  if (!second && typeof only !== 'string') return `--data-binary @${only.file}`;
  // -d would read a file for a text that begins with @, and no argument can hold a zero byte.
  if (!second && typeof only === 'string' && !only.includes('\0'))
    return `--data-raw ${quote(only)}`;
  const commands = chunks.flatMap((chunk) =>
    typeof chunk === 'string'
      ? linesOf(chunk).map((line) => `printf %b ${plainQuote(withEscapes(line))}`)
      : `cat ${chunk.file}`,
  );
  return `--data-binary @<(\n    ${commands.join('\n    ')}\n  )`;
}

function formOf(body: RequestBody | undefined): Part[] | undefined {
  const form = body && 'form' in body ? body.form : undefined;
  return form?.length && form.every(fitsFormOption) ? form : undefined;
}

function bodyOptions(body: RequestBody, headers: SampleRequest['headers']): string[] {
  if ('json' in body) return [`-d ${quote(indent(stringifyJson(body.json, 2), '  '))}`];
  const [text, more] = body.chunks;
  const isForm = headers.some(
    ([name, value]) => name === 'Content-Type' && `${value}`.endsWith('/x-www-form-urlencoded'),
  );
  // curl joins these with "&", so each field can have a line of its own.
  if (isForm && !more && typeof text === 'string' && /^[^&@\0]+(&[^&@\0]+)*$/.test(text))
    return text.split('&').map((field) => `-d ${quote(field)}`);
  return formOf(body)?.map(formOption) ?? [rawOption(body.chunks)];
}

function verbOf({ method, body }: SampleRequest): string {
  if (method === 'HEAD') return ' --head';
  if (method === 'GET' && !body) return '';
  return ` -X ${/^[\w-]+$/.test(method) ? method : quote(method)}`;
}

function headerOption([name, value]: [string, Text]): string {
  // After a colon, an empty value would tell curl to leave the header out.
  const isEmpty = value.every((part) => part === '');
  return `-H ${word(isEmpty ? [`${name};`] : [`${name}: `, ...value])}`;
}

export function curl(request: SampleRequest): string {
  const { target, queryKeys, headers, body, login, needsCertificate } = request;
  const { certificate, key } = certificateVariables;
  return [
    `curl${verbOf(request)} ${word([baseUrlVariable, target])}`,
    ...queryKeys.map(([name, value]) => `--url-query ${word([`${name}=`, value])}`),
    ...when(needsCertificate, `--cert ${word([certificate])}`, `--key ${word([key])}`),
    ...when(login, `${login === 'digest' ? '--digest ' : ''}-u ${word(loginText)}`),
    ...headers.filter(([name]) => !(formOf(body) && name === 'Content-Type')).map(headerOption),
    ...(body ? bodyOptions(body, headers) : []),
  ].join(' \\\n  ');
}
