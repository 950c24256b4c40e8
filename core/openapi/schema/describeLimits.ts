import { isNumeric, stringifyJson } from '../contract/json';
import { every, keyword, type Parts } from './collectParts';

export type Fact = [label: string, value: string];

type Strictest = (a: number | bigint, b: number | bigint) => number | bigint;

const lowest: Strictest = (a, b) => (a < b ? a : b);
const highest: Strictest = (a, b) => (a > b ? a : b);

/** Under allOf every part's limit holds, so the strictest is the one to show. */
const bounds: [keyword: string, label: string, strictest: Strictest][] = [
  ['minimum', 'Minimum', highest],
  ['exclusiveMinimum', 'Greater than', highest],
  ['maximum', 'Maximum', lowest],
  ['exclusiveMaximum', 'Less than', lowest],
  ['multipleOf', 'Multiple of', highest],
  ['minLength', 'Min length', highest],
  ['maxLength', 'Max length', lowest],
  ['minItems', 'Min items', highest],
  ['maxItems', 'Max items', lowest],
  ['minContains', 'Min matching items', highest],
  ['maxContains', 'Max matching items', lowest],
  ['minProperties', 'Min properties', highest],
  ['maxProperties', 'Max properties', lowest],
];

export function showValue(value: unknown): string {
  return typeof value === 'string' && value !== '' ? value : stringifyJson(value);
}

export function describeLimits(parts: Parts): Fact[] {
  const facts: Fact[] = [];
  const add = (label: string, value: unknown): void => {
    if (value !== undefined) facts.push([label, showValue(value)]);
  };
  // In OpenAPI 3.0, exclusiveMinimum and exclusiveMaximum are flags on minimum and maximum.
  const exclusive: Record<string, string | false> = {
    minimum: keyword(parts, 'exclusiveMinimum') === true && 'Greater than',
    maximum: keyword(parts, 'exclusiveMaximum') === true && 'Less than',
  };

  add('Default', keyword(parts, 'default'));
  for (const [key, label, strictest] of bounds) {
    const values = every(parts, key).filter(isNumeric);
    if (values.length > 0) add(exclusive[key] || label, values.reduce(strictest));
  }
  for (const pattern of new Set(every(parts, 'pattern'))) add('Pattern', pattern);
  add('Unique items', keyword(parts, 'uniqueItems') || undefined);
  add('Encoding', keyword(parts, 'contentEncoding'));
  add('Media type', keyword(parts, 'contentMediaType'));
  for (const [name, needed] of every(parts, 'dependentRequired').flatMap(
    Object.entries<string[]>,
  )) {
    add(`With ${name}, requires`, needed.join(', '));
  }
  return facts;
}
