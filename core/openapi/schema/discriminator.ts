import { findTarget, refOfMapping } from '../contract/resolve';
import type { Contract, Discriminator, SchemaObject } from '../contract/types';
import type { Parts } from './collectParts';

/** The values of a discriminator that choose the most specific of these parts. */
export function valuesChoosing(
  { document }: Contract,
  { mapping = {} }: Discriminator,
  parts: Pick<Parts, 'all'>,
): string[] {
  const mappedTo = (part: SchemaObject): string[] =>
    Object.entries(mapping)
      .filter(([, target]) => findTarget(document, refOfMapping(target)) === part)
      .map(([value]) => value);
  // Without an entry in the mapping, a schema's name is its value.
  const namesOf = (part: SchemaObject): string[] =>
    Object.entries(document.components?.schemas ?? {})
      .filter(([name, schema]) => schema === part && !Object.hasOwn(mapping, name))
      .map(([name]) => name);
  const specificFirst = parts.all.toReversed();
  const found = [...specificFirst.map(mappedTo), ...specificFirst.map(namesOf)];
  return found.find((values) => values.length > 0) ?? [];
}
