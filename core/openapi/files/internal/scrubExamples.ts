import { isObject, objectsIn, stringifyJson, type JsonObject } from '../../contract/json';
import { findTarget, refOfMapping } from '../../contract/resolve';
import type { OpenApiDocument } from '../../contract/types';
import { refOf, removeFrom, type Visit } from '../walk';
import { listReachable, nodesOfKind } from './listUsed';
import { hiddenFields } from './removeMentions';
import { fieldsOf, partsOf } from './sameValue';

const valueKeys = ['value', 'dataValue', 'serializedValue'];

/**
 * Takes hidden fields out of the examples. What cannot be cut, such as a text of XML, a code sample
 * or the example of a hidden option, goes whole, and a made-up example takes its place.
 */
export function scrubExamples(
  document: OpenApiDocument,
  visits: Visit[],
  internal: Set<unknown>,
): void {
  const secrets = listSecrets(document, visits, internal);

  function cut(value: unknown, schemas: unknown[]): void {
    if (typeof value !== 'object' || value === null) return;
    const parts = partsOf(document, schemas);
    const hidden = hiddenFields(parts, internal);
    const schemasAt = (key: string): unknown[] =>
      parts.flatMap((part) =>
        isObject(value)
          ? ((part.properties as JsonObject)?.[key] ?? part.additionalProperties ?? [])
          : ((part.prefixItems as unknown[])?.[Number(key)] ?? part.items ?? []),
      );
    removeFrom(
      value,
      (_child, key) =>
        hidden.has(key) ||
        (isObject(value) && secrets.fields.has(key)) ||
        schemasAt(key).some((schema) => internal.has(schema)),
    );
    for (const [key, child] of Object.entries(value)) cut(child, schemasAt(key));
  }

  /** Whether a text spells out a hidden field or parameter of what it is a sample of. */
  function tells(text: string, subject: unknown): boolean {
    const suspects = [...secrets.spellings].filter(([, names]) => mentions(text, names));
    if (suspects.length === 0) return false;
    const reached = subject === undefined ? undefined : listReachable(document, [subject]);
    return suspects.some(([node]) => reached?.has(node) ?? true);
  }

  /** Cuts a value down, and says whether it has to go even so. */
  function isLost(value: unknown, schema: unknown, isWhole: boolean): boolean {
    if (internal.has(schema)) return true;
    if (typeof value === 'string' && (isWhole || isStructured(schema)) && tells(value, schema))
      return true;
    cut(value, [schema]);
    const values = [...objectsIn([value])].flatMap((node) => Object.values(node));
    return values.some((one) => secrets.values.has(one));
  }
  const isStructured = (schema: unknown): boolean =>
    partsOf(document, [schema]).some((part) => part.properties ?? part.items);

  function scrubHolder(holder: JsonObject, isBody: boolean): void {
    const stream = holder.itemSchema && { items: holder.itemSchema };
    const schema = holder.schema ?? stream ?? Object.values(holder.content ?? {})[0]?.schema;
    removeFrom(holder, (value, key) => key === 'example' && isLost(value, schema, isBody));
    removeFrom(holder.examples ?? {}, (given) => {
      let example = given as JsonObject;
      for (let ref = refOf(example); ref; ref = refOf(example))
        example = findTarget(document, ref) as JsonObject;
      return valueKeys.some((key) => key in example && isLost(example[key], schema, isBody));
    });
  }

  function scrubSchema(schema: JsonObject): void {
    const isGone = (value: unknown): boolean => isLost(value, schema, false);
    removeFrom(schema, (value, key) => ['example', 'default'].includes(key) && isGone(value));
    removeFrom(schema.examples ?? [], isGone);
    for (const value of [schema.const, ...[schema.enum].flat()]) cut(value, [schema]);
  }

  for (const { node, kind } of visits) {
    if (internal.has(node)) continue;
    if (kind.name === 'Schema') scrubSchema(node);
    if (['MediaType', 'Parameter', 'Header'].includes(kind.name))
      scrubHolder(node, kind.name === 'MediaType');
    if (kind.name === 'Operation') {
      for (const samples of [node['x-codeSamples'], node['x-code-samples']])
        removeFrom(samples ?? [], (sample) => tells(stringifyJson(sample), node));
    }
    if (kind.name === 'Link') {
      const isTold = (...texts: unknown[]): boolean => mentions(texts.join(' '), secrets.fields);
      removeFrom(node.parameters ?? {}, (value, name) => isTold(name, stringifyJson(value)));
      cut(node.requestBody, []);
      if (isTold(stringifyJson(node.requestBody))) delete node.requestBody;
    }
  }
}

function mentions(text: string, names: Iterable<unknown>): boolean {
  return [...names].some((name) => {
    const escaped = String(name).replace(/[^\p{L}\p{N}_-]/gu, (one) => `\\u{${hex(one)}}`);
    // A form's brackets are percent-encoded, which puts a letter before the name.
    const word = `(?<![\\p{L}\\p{N}_](?<!%\\w\\w))${escaped}(?![\\p{L}\\p{N}_])`;
    return text.includes(String(name)) && new RegExp(word, 'u').test(text);
  });
}

const hex = (character: string): string => (character.codePointAt(0) ?? 0).toString(16);

interface Secrets {
  /** How a text would spell each hidden field or parameter. */
  spellings: Map<unknown, unknown[]>;
  /** The names of fields and parameters, and the values of options, that only hidden parts have. */
  fields: Set<unknown>;
  values: Set<unknown>;
}

function listSecrets(document: object, visits: Visit[], internal: Set<unknown>): Secrets {
  const secrets: Secrets = { spellings: new Map(), fields: new Set(), values: new Set() };
  const open = new Set<unknown>();
  function note(node: unknown, name: unknown, isHidden: boolean): void {
    (isHidden ? secrets.fields : open).add(name);
    const inXml = ((node as JsonObject).xml as JsonObject | undefined)?.name ?? name;
    if (isHidden) secrets.spellings.set(node, [name, inXml]);
  }
  const schemas = nodesOfKind(visits, 'Schema');
  for (const schema of schemas) {
    for (const [name, field] of fieldsOf([schema]))
      note(field, name, internal.has(field) || internal.has(schema));
  }
  for (const parameter of nodesOfKind(visits, 'Parameter').filter(({ name }) => name))
    note(parameter, parameter.name, internal.has(parameter));
  open.forEach((name) => secrets.fields.delete(name));

  const valuesOf = (schema: JsonObject): unknown[] =>
    [schema.const, schema.enum].flat().filter((value) => typeof value === 'string');
  const options = schemas
    .flatMap(({ oneOf, anyOf }) => [oneOf, anyOf].flat())
    .filter((option) => internal.has(option));
  const inside = objectsIn([...internal]);
  const parts = partsOf(document, options).filter((part) => inside.has(part));
  const hidden = new Set([...parts, ...fieldsOf(parts).map(([, field]) => field)].filter(isObject));
  const mapped = nodesOfKind(visits, 'Discriminator').flatMap(({ mapping }) =>
    Object.entries(mapping ?? {}).filter(([, to]) =>
      internal.has(findTarget(document, refOfMapping(to))),
    ),
  );
  const shown = new Set(schemas.filter((one) => !hidden.has(one)).flatMap(valuesOf));
  [...hidden].flatMap(valuesOf).forEach((value) => shown.has(value) || secrets.values.add(value));
  mapped.forEach(([value]) => secrets.values.add(value));
  return secrets;
}
