import { isObject, type JsonObject } from '../../contract/json';
import { findTarget, refOfMapping } from '../../contract/resolve';
import { removeFrom, type Visit } from '../walk';
import { fieldsOf, partsOf } from './sameValue';

/** The fields that these parts of one value hide. A hidden part hides all of its own. */
export function hiddenFields(parts: JsonObject[], internal: Set<unknown>): Set<unknown> {
  const names = new Set(fieldsOf(parts).map(([name]) => name));
  for (const [name, field] of fieldsOf(parts.filter((part) => !internal.has(part)))) {
    if (!internal.has(field)) names.delete(name);
  }
  return names;
}

/** Takes the names of hidden fields and schemas out of the keywords that list them. */
export function removeMentions(
  { node, kind }: Visit,
  document: object,
  internal: Set<unknown>,
): void {
  if (internal.has(node)) return;
  if (kind.name === 'MediaType' && node.encoding) {
    const names = hiddenFields(partsOf(document, [node.schema]), internal);
    removeFrom(node.encoding, (_encoding, name) => names.has(name));
  }
  if (kind.name !== 'Schema') return;
  const parts = partsOf(document, [node]);
  const names = hiddenFields(parts, internal);
  if (names.size > 0) parts.forEach((part) => forgetFields(part, names));

  if (!isObject(node.discriminator)) return;
  const { mapping = {}, defaultMapping, propertyName } = node.discriminator;
  const isInternal = (target: unknown): boolean =>
    internal.has(findTarget(document, refOfMapping(String(target))));
  const values = Object.entries(mapping as object).flatMap(([value, target]) =>
    isInternal(target) ? [value] : [],
  );
  const telling = fieldsOf(parts).flatMap(([name, field]) =>
    name === propertyName ? [field] : [],
  );
  for (const { enum: allowed = [] } of partsOf(document, telling))
    removeFrom(allowed as unknown[], (value) => values.includes(String(value)));
  removeFrom(mapping as object, isInternal);
  if (isInternal(defaultMapping)) delete node.discriminator.defaultMapping;
}

function forgetFields(schema: JsonObject, names: Set<unknown>): void {
  const dependencies = [schema.dependentRequired, schema.dependentSchemas, schema.dependencies];
  for (const byName of dependencies.filter(isObject)) {
    removeFrom(byName, (_needed, name) => names.has(name));
    for (const needed of Object.values(byName).filter(Array.isArray))
      removeFrom(needed, (name) => names.has(name));
  }
  if (Array.isArray(schema.required)) {
    removeFrom(schema.required, (name) => names.has(name));
    if (schema.required.length === 0) delete schema.required;
  }
  if (isObject(schema.discriminator) && names.has(schema.discriminator.propertyName))
    delete schema.discriminator;
}
