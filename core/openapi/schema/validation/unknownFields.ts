import { isObject } from '../../contract/json';
import type { Schema, SchemaObject } from '../../contract/types';
import type { Expected } from './findFaults';
import {
  isHidden,
  itemSchemas,
  namedSchemas,
  optionsOf,
  possibleParts,
  schemasOfOthers,
} from './parts';
import { enforcedPart } from './unenforced';

/** A field of an object whose schema lists its fields, and has none of this name to offer. */
export interface UnknownField {
  /** The path of the object. */
  path: string[];
  name: string;
  /** The schema names it, but for the other direction. */
  isHidden: boolean;
  /** The schema says that it takes any other field. */
  isInvited: boolean;
  /** The schemas that list the object's fields. */
  listedIn: SchemaObject[];
  /** The fields that the object may have, and lacks. */
  absent: string[];
}

export function unknownFields(whole: unknown, expected: Expected): UnknownField[] {
  const { graph, direction } = expected;
  const found: UnknownField[] = [];

  function visit(value: unknown, schemas: Schema[], path: string[]): void {
    if (typeof value !== 'object' || value === null || schemas.length === 0) return;
    const own = possibleParts(graph, schemas);
    const parents = own.filter((part) => part.discriminator && optionsOf(part).length === 0);
    const subtypes = parents.flatMap((parent) => graph.subtypesOf?.(parent) ?? []);
    const sources = subtypes.length > 0 ? possibleParts(graph, [...own, ...subtypes]) : own;
    const parts = sources.map(enforcedPart);
    if (!isObject(value)) {
      (value as unknown[]).forEach((item, index) =>
        visit(item, itemSchemas(parts, index), [...path, String(index)]),
      );
      return;
    }

    const listedIn = sources.filter((part) => part.properties ?? part.patternProperties);
    const others = schemasOfOthers(parts);
    const describesOthers = others.some((one) => isObject(one) && Object.keys(one).length > 0);
    const hasList =
      listedIn.some((part) => Object.keys({ ...part.properties, ...part.patternProperties })[0]) &&
      (parents.length === 0 || graph.subtypesOf);
    const hides = (schema: Schema): boolean => isHidden(graph, schema, direction);
    let absent: string[] | undefined;
    for (const [name, child] of Object.entries(value)) {
      const named = namedSchemas(parts, name);
      if (named.length > 0 ? !named.every(hides) : describesOthers) {
        visit(child, named.length > 0 ? named : others, [...path, name]);
      } else if (hasList && !parts.some(({ required }) => !named[0] && required?.includes(name))) {
        absent ??= listedIn
          .flatMap(({ properties = {} }) => Object.entries(properties))
          .flatMap(([key, schema]) => (Object.hasOwn(value, key) || hides(schema) ? [] : key));
        const isInvited = others.some(Boolean);
        found.push({ path, name, isHidden: named.length > 0, isInvited, listedIn, absent });
      }
    }
  }

  visit(whole, [expected.schema], []);
  return found;
}
