import { parseTemplate } from 'url-template';
import { isObject, stringifyJson } from '../contract/json';
import type { Serialization } from '../contract/types';
import { encode } from './escapes';

type Flat = string | string[] | Record<string, string>;

/** A value inside a style. The specification defines none for a nested one, which becomes JSON. */
export const asText = (value: unknown): string =>
  (typeof value === 'object' && value !== null
    ? stringifyJson(value)
    : String(value ?? '')
  ).toWellFormed();

const isPresent = (value: unknown): boolean => value !== null && value !== undefined;

function flatten(value: unknown): Flat {
  if (Array.isArray(value)) return value.filter(isPresent).map(asText);
  if (!isObject(value)) return asText(value);
  const entries = Object.entries(value).filter(([, item]) => isPresent(item));
  return Object.fromEntries(entries.map(([key, item]) => [key.toWellFormed(), asText(item)]));
}

/** One expression of RFC 6570, whose variable names allow less than a parameter's name does. */
function expand(operator: string, name: string, value: unknown, explode: boolean): string {
  const expanded = parseTemplate(`{${operator}v${explode ? '*' : ''}}`).expand({
    v: flatten(value),
  });
  const isNamed = !(explode && isObject(value));
  return isNamed ? expanded.replace(/([;?&])v\b/g, `$1${encode(name)}`) : expanded;
}

/** A value in the simple, label or matrix style, percent-encoded. */
export function pathStyle(
  name: string,
  value: unknown,
  { style, explode = false }: Serialization,
): string {
  if (!isPresent(value)) return '';
  return expand(style === 'matrix' ? ';' : style === 'label' ? '.' : '', name, value, explode);
}

/** A value in the form, cookie, delimited or deepObject style, as percent-encoded pairs. */
export function pairStyle(name: string, value: unknown, serialization: Serialization): string[] {
  const { style = 'form', explode = style === 'form' || style === 'cookie' } = serialization;
  if (style === 'deepObject') return deepPairs(name, value);
  if (explode && isObject(value)) {
    return Object.entries(value)
      .filter(([, item]) => isPresent(item))
      .flatMap(([key, item]) => pairStyle(key, isObject(item) ? asText(item) : item, {}));
  }
  const separator = style === 'spaceDelimited' ? '%20' : style === 'pipeDelimited' ? '%7C' : ',';
  const query = expand('?', name, value, explode).slice(1).replaceAll(',', separator);
  return query === '' ? [] : query.split('&');
}

/** The specification stops at one level. Deeper ones follow the servers that use this style. */
function deepPairs(name: string, value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return pairStyle(name, value, {});
  return Object.entries(value)
    .filter(([, item]) => isPresent(item))
    .flatMap(([key, item]) => deepPairs(`${name}[${key}]`, item));
}

/** The reserved characters that each place can hold without a change in what the request means. */
const harmless = {
  path: ":@!$&'()*+,;=",
  query: ':/?@!$()*,;=',
  cookie: ":/?#[]@!$&'()*+=",
};

/** Turns an expansion into a reserved one, for which RFC 6570 has no operator in these styles. */
export function allowingReserved(encoded: string, place: keyof typeof harmless): string {
  return encoded.replace(/%25[\da-f]{2}|%[\da-f]{2}/gi, (found) => {
    if (found.length > 3) return `%${found.slice(3)}`;
    const character = String.fromCharCode(parseInt(found.slice(1), 16));
    return harmless[place].includes(character) ? character : found;
  });
}
