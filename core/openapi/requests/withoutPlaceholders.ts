import { isObject } from '../contract/json';
import type { Contract } from '../contract/types';
import { sampleOf } from '../schema/sampleOf';
import type { SchemaView } from './bodies/SchemaView';

/** In these, "string" is likely to be meant, as the name of a type. */
const namesType = /(type|format|kind|schema)s?$/i;

/** An example in which a made-up text replaces each "string" that a tool wrote for want of one. */
export function withoutPlaceholders(
  contract: Contract,
  value: unknown,
  stated: () => SchemaView,
  name = '',
): unknown {
  const schema = (): SchemaView => stated().narrowedTo(value);
  if (Array.isArray(value))
    return value.map((item, at) =>
      withoutPlaceholders(contract, item, () => schema().item(at), name),
    );
  if (isObject(value)) {
    const fields = Object.entries(value).map(([key, field]) => [
      key,
      withoutPlaceholders(contract, field, () => schema().property(key), key),
    ]);
    return Object.fromEntries(fields);
  }
  if (value !== 'string' || name === '' || namesType.test(name)) return value;
  if (schema().keyword('enum')?.includes(value)) return value;
  const field = { allOf: [{ type: 'string' }, schema().whole] };
  const made = sampleOf(contract, { required: [name], properties: { [name]: field } }, 'request');
  return isObject(made) && typeof made[name] === 'string' ? made[name] : value;
}
