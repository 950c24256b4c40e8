import { findTarget, refOfMapping } from '../contract/resolve';
import type { Contract, Discriminator, SchemaObject } from '../contract/types';
import { keyword, type Parts } from './collectParts';
import type { Fact } from './describeLimits';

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

/** What the page says of the value that makes an object of `parent` this option. */
export function chosenBy(contract: Contract, parent: Parts, option: Parts): Fact[] {
  const discriminator = keyword(parent, 'discriminator');
  if (!discriminator) return [];
  const { propertyName, defaultMapping } = discriminator;
  const fallback = defaultMapping && findTarget(contract.document, refOfMapping(defaultMapping));
  const values = [
    ...valuesChoosing(contract, discriminator, option),
    ...(option.all.some((part) => part === fallback) ? ['absent or unknown'] : []),
  ];
  return values.length > 0 ? [[`When ${propertyName} is`, values.join(', ')]] : [];
}
