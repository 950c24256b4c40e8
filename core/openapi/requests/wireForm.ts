import { isObject } from '../contract/json';
import type { Contract, Parameter } from '../contract/types';
import { SchemaView } from './bodies/SchemaView';
import { encodeParameter, exampleOf } from './encodeParameter';
import { schemaHolder } from './listExamples';

/** How an array or object parameter is written, as in `ids=3,4`. Other parameters give nothing. */
export function wireForm(contract: Contract, parameter: Parameter): string | undefined {
  const schema = SchemaView.of(contract, schemaHolder(parameter).schema);
  const example = exampleOf(contract, parameter);
  if (!example) return undefined;
  const { value } = example;
  const isStructured = schema.types.includes('array') || schema.types.includes('object');
  if (!isStructured && !Array.isArray(value) && !isObject(value)) return undefined;

  const shown = parameter.content ? example : { ...example, value: telling(value, schema) };
  const text = encodeParameter(contract, parameter, shown);
  return parameter.in === 'header' ? `${parameter.name}: ${text}` : text;
}

/** With fewer than two items, a joined list and a repeated one look alike. */
function telling(value: unknown, schema: SchemaView): unknown {
  if (isObject(value)) return Object.keys(value).length > 0 ? value : { key: 'value' };
  if (!Array.isArray(value) || value.length > 1) return value;
  const allowed = schema.item(0).keyword('enum') ?? [];
  const [first = allowed[0] ?? 'a'] = value as unknown[];
  const next = typeof first === 'number' ? first + 1 : first;
  return [first, allowed.length > 0 ? (allowed.find((one) => one !== first) ?? first) : next];
}
