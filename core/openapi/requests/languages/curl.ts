import { stringifyJson } from '../../contract/json';
import { encode } from '../escapes';
import {
  baseUrlVariable,
  certificateVariables,
  loginText,
  withKeys,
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

/** A piece of a body as one shell word. Its quotes close around each credential. */
const bodyWord = (text: string, body: RequestBody): string =>
  withKeys(text, body)
    .map((part) => word([part]))
    .join('');

/** curl does the encoding of a value where it would give the same text. */
function fieldOption(field: string, body: RequestBody): string {
  const [[, value] = ['', '']] = new URLSearchParams(field);
  const start = field.slice(0, field.indexOf('=') + 1);
  const plain = withKeys(start + value, body);
  const isEncoded = field !== start + value || plain.length > 1;
  const isSame = start.length > 1 && field === start + encode(value).replaceAll('%20', '+');
  return isEncoded && isSame && !unprintable.test(value)
    ? `--data-urlencode ${word(plain)}`
    : `-d ${quote(field)}`;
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

function formOption(
  { name, contentType, headers, content: [chunk = ''] }: Part,
  body: RequestBody,
): string {
  const inQuotes = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;
  const settings = [
    ...when(contentType, `;type=${contentType}`),
    ...headers.map(([key, value]) => `;headers=${inQuotes(`${key}: ${value}`)}`),
  ].join('');
  if (typeof chunk !== 'string') return `-F ${quote(`${name}=@${chunk.file}${settings}`)}`;
  if (!settings) return `--form-string ${bodyWord(`${name}=${chunk}`, body)}`;
  const isBare = /^[\w{[][^;]*[\w}\]]$/.test(chunk);
  return `-F ${bodyWord(`${name}=${isBare ? chunk : inQuotes(chunk)}${settings}`, body)}`;
}

function rawOption(chunks: Chunk[], body: RequestBody): string {
  const [only = '', second] = chunks;
  if (!second && typeof only !== 'string') return `--data-binary @${only.file}`;
  // -d would read a file for a text that begins with @, and no argument can hold a zero byte.
  if (!second && typeof only === 'string' && !only.includes('\0'))
    return `--data-raw ${bodyWord(only, body)}`;
  const commands = chunks.flatMap((chunk) =>
    typeof chunk === 'string'
      ? linesOf(chunk).map((line) => `printf %b ${bodyWord(withEscapes(line), body)}`)
      : `cat ${chunk.file}`,
  );
  return `--data-binary @<(\n    ${commands.join('\n    ')}\n  )`;
}

function formOf(body: RequestBody | undefined): Part[] | undefined {
  const form = body && 'form' in body ? body.form : undefined;
  return form?.length && form.every(fitsFormOption) ? form : undefined;
}

const isFormType = ([name, value]: [string, Text]): boolean =>
  name === 'Content-Type' && `${value}` === 'application/x-www-form-urlencoded';

function bodyOptions(body: RequestBody, headers: SampleRequest['headers']): string[] {
  if ('json' in body) return [`-d ${bodyWord(indent(stringifyJson(body.json, 2), '  '), body)}`];
  const [text, more] = body.chunks;
  const isForm = headers.some(isFormType);
  // curl joins these with "&", so each field can have a line of its own.
  if (isForm && !more && typeof text === 'string' && /^[^&@\0]+(&[^&@\0]+)*$/.test(text))
    return text.split('&').map((field) => fieldOption(field, body));
  return formOf(body)?.map((part) => formOption(part, body)) ?? [rawOption(body.chunks, body)];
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
  // curl names either kind of form by itself.
  const goesUnsaid = (header: [string, Text]): boolean =>
    formOf(body) ? header[0] === 'Content-Type' : body !== undefined && isFormType(header);
  return [
    `curl${verbOf(request)} ${word([baseUrlVariable, target])}`,
    ...queryKeys.map(([name, value]) => `--url-query ${word([`${name}=`, value])}`),
    ...when(needsCertificate, `--cert ${word([certificate])}`, `--key ${word([key])}`),
    ...when(login, `${login === 'digest' ? '--digest ' : ''}-u ${word(loginText)}`),
    ...headers.filter((header) => !goesUnsaid(header)).map(headerOption),
    ...(body ? bodyOptions(body, headers) : []),
  ].join(' \\\n  ');
}
