import { isObject } from '../../contract/json';
import type { Encoding, WithEncodings } from '../../contract/types';
import { concreteType } from '../mediaTypes';
import { allowingReserved, pairStyle } from '../styles';
import type { SchemaView } from './SchemaView';
import { valueText } from './valueText';

/** Any one of these makes a field follow a style, and not its content type. */
export const hasStyle = ({ style, explode, allowReserved }: Encoding): boolean =>
  [style, explode, allowReserved].some((field) => field !== undefined);

export const defaultType = (value: unknown): string =>
  isObject(value) || Array.isArray(value) ? 'application/json' : 'text/plain';

/** Each item of a list is a field of its own, under the same name. */
export function itemsOf(value: unknown, stated: SchemaView): [unknown, SchemaView][] {
  const schema = stated.narrowedTo(value);
  if (!Array.isArray(value)) return [[value, schema]];
  return value.map((item, index) => [item, schema.item(index).narrowedTo(item)]);
}

/** An object as application/x-www-form-urlencoded. */
export function formText(
  fields: Record<string, unknown>,
  schema: SchemaView,
  { encoding: encodings = {} }: WithEncodings,
): string {
  const pairs = Object.entries(fields).flatMap(([name, value]) => {
    const encoding = encodings[name] ?? {};
    if (hasStyle(encoding)) {
      const styled = pairStyle(name, value, encoding);
      return styled.map((pair) =>
        encoding.allowReserved ? allowingReserved(pair, 'query') : pair,
      );
    }
    return itemsOf(value, schema.property(name))
      .filter(([item]) => item !== null && item !== undefined)
      .map(([item, itemSchema]) => {
        const type = concreteType(encoding.contentType ?? defaultType(item));
        return new URLSearchParams([[name, valueText(type, item, itemSchema)]]).toString();
      });
  });
  return pairs.map(readable).join('&');
}

/** Every reader of a form takes a bracket in a name as it is, and "+" for a space. */
const readable = (pair: string): string =>
  pair
    .replace(/^[^=]*/, (name) => name.replace(/%5[BD]/g, decodeURIComponent))
    .replaceAll('%20', '+');
