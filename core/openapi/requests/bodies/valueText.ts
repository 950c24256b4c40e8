import { isObject, stringifyJson } from '../../contract/json';
import { kindOf } from '../mediaTypes';
import { asText } from '../styles';
import type { SchemaView } from './SchemaView';
import { toXml } from './xml';

const recordSeparator = '\u001e';

/** A value as the text of a media type that has no fields or parts. */
export function valueText(type: string, value: unknown, schema: SchemaView): string {
  const kind = kindOf(type);
  if (kind === 'json') return stringifyJson(value);
  // An example that JSON or YAML cannot express is written as a string that holds the whole text.
  if (typeof value === 'string' && (kind !== 'xml' || isMarkup(value, schema)))
    return value.toWellFormed();
  const items: unknown[] = Array.isArray(value) ? value : [value];
  switch (kind) {
    case 'xml':
      return toXml(value, schema);
    case 'json-lines':
      return items.map((item) => `${stringifyJson(item)}\n`).join('');
    case 'json-sequence':
      return items.map((item) => `${recordSeparator}${stringifyJson(item)}\n`).join('');
    case 'events':
      return items.map(eventText).join('');
    case 'yaml':
      // JSON is YAML too.
      return stringifyJson(value, 2);
    default:
      return asText(value);
  }
}

function isMarkup(text: string, schema: SchemaView): boolean {
  return text.trimStart().startsWith('<') || !(schema.xml.name ?? schema.name);
}

function eventText(item: unknown): string {
  const isField = (name: string): boolean => ['event', 'data', 'id', 'retry'].includes(name);
  const fields = isObject(item) && Object.keys(item).every(isField) ? item : { data: item };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    asText(value)
      .split(/\r\n?|\n/)
      .map((line) => `${name}: ${line}\n`),
  );
  return `${lines.join('')}\n`;
}
