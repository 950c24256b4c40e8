import { parseOrUndefined } from '../contract/json';
import { schemaParts } from '../contract/schemaParts';
import type { SlimContract, SlimParameter } from '../contract/types';
import { checkSchema, isRequired, type Complaint } from './checkSchema';
import type { Route } from './findRoute';
import { fieldsOf, fromText, listFromTexts, objectFromTexts, typesOf } from './fromText';

type Pairs = [name: string, text: string][];

/** The specification tells us to ignore parameters that describe these headers. */
const reservedHeader = /^(accept|content-type|authorization)$/i;
const separators: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|' };

/** Every parameter by its name, typed and with its default filled in. */
export function readParameters(
  route: Route,
  request: Request,
): { values: Record<string, unknown>; complaints: Complaint[] } {
  const { contract, operation } = route;
  const values: Record<string, unknown> = {};
  const complaints = operation.parameters.flatMap((parameter): Complaint[] => {
    const { name, in: place, schema, required } = parameter;
    if (place === 'header' && reservedHeader.test(name)) return [];
    const value = readValue(route, parameter, request);
    values[name] = value ?? schemaParts(contract, schema).find((one) => 'default' in one)?.default;
    const at = { in: place === 'querystring' ? 'query' : place, path: name };
    if (value !== undefined) return checkSchema(contract, schema, value, at);
    return required ? [{ ...at, ...isRequired }] : [];
  });
  return { values, complaints };
}

function readValue(
  { contract, pathValues }: Route,
  parameter: SlimParameter,
  request: Request,
): unknown {
  const { name, in: place, schema, isJson } = parameter;
  if (place === 'path') return fromOneText(contract, parameter, pathValues.get(name));
  if (place === 'header') {
    return fromOneText(contract, parameter, request.headers.get(name) ?? undefined);
  }
  if (place !== 'querystring') return fromPairs(contract, parameter, pairsIn(request, place));
  const query = decode(new URL(request.url).search.slice(1));
  if (!query) return undefined;
  return isJson || !typesOf(contract, schema).includes('object')
    ? typed(contract, parameter, query, [query])
    : objectFromTexts(contract, schema, pairsIn(request, 'query'));
}

export function pairsIn(request: Request, place: string): Pairs {
  if (place === 'query') return [...new URL(request.url).searchParams];
  const cookies = request.headers.get('cookie')?.split(/; */) ?? [];
  return cookies.map((cookie) => splitPair(decode(cookie)));
}

/** A query parameter or a cookie. */
function fromPairs(contract: SlimContract, parameter: SlimParameter, pairs: Pairs): unknown {
  const { name, schema, isJson, style = 'form', explode = style === 'form' } = parameter;
  const types = isJson ? [] : typesOf(contract, schema);
  if (style === 'deepObject' || (types.includes('object') && explode)) {
    const fields = fieldsOf(contract, schema);
    const own = pairs.flatMap(([key, text]): Pairs => {
      if (style !== 'deepObject') return fields.size === 0 || fields.has(key) ? [[key, text]] : [];
      return key.startsWith(`${name}[`) ? [[key.slice(name.length + 1, -1), text]] : [];
    });
    return own.length > 0 ? objectFromTexts(contract, schema, own) : undefined;
  }
  const texts = pairs.filter(([key]) => key === name).map(([, text]) => text);
  const last = texts.at(-1);
  if (last === undefined) return undefined;
  if (types.includes('array') && explode) return listFromTexts(contract, schema, texts);
  return typed(contract, { ...parameter, explode }, last, last.split(separators[style] ?? ','));
}

function fromOneText(contract: SlimContract, parameter: SlimParameter, raw?: string): unknown {
  if (raw === undefined) return undefined;
  const { name, style, explode } = parameter;
  if (parameter.in === 'header') return typed(contract, parameter, raw, raw.split(/, */));
  const mark = style === 'label' ? '.' : style === 'matrix' ? ';' : '';
  const unnamed = (text: string): string =>
    style === 'matrix' && text.startsWith(`${name}=`) ? text.slice(name.length + 1) : text;
  const text = unnamed(raw.slice(mark.length));
  const items = text.split((explode && mark) || ',').map((item) => decode(unnamed(item)));
  return typed(contract, parameter, decode(text), items);
}

function typed(
  contract: SlimContract,
  { schema, isJson, explode }: SlimParameter,
  text: string,
  items: string[],
): unknown {
  if (isJson) return parseOrUndefined(text) ?? text;
  const types = typesOf(contract, schema);
  if (types.includes('array')) return listFromTexts(contract, schema, items);
  if (!types.includes('object')) return fromText(contract, schema, text);
  const pairs = explode
    ? items.map(splitPair)
    : items.flatMap((item, index): Pairs => (index % 2 ? [] : [[item, items[index + 1] ?? '']]));
  return objectFromTexts(contract, schema, pairs);
}

function splitPair(pair: string): Pairs[number] {
  const [name = '', ...rest] = pair.split('=');
  return [name, rest.join('=')];
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
