import type { SchemaObject } from '../../contract/types';

/**
 * The simulator's copy of a schema lists here the rules that the contract's own examples break.
 * An entry is a keyword, or lifts a part of one: "required name", "type null" or "field name".
 */
export const unenforcedKeyword = 'x-unenforced';

const listOf = (schema: SchemaObject): string[] => (schema[unenforcedKeyword] ?? []) as string[];

/** The schema without those rules. */
export function enforcedPart(schema: SchemaObject): SchemaObject {
  if (listOf(schema).length === 0) return schema;
  const part = { ...schema };
  for (const entry of listOf(schema)) {
    const [, keyword = '', detail] = /^(\S+)(?: (.*))?$/s.exec(entry) ?? [];
    if (detail === undefined) {
      // Options that overlap stay options.
      if (keyword === 'oneOf') part.allOf = [...(part.allOf ?? []), { anyOf: part.oneOf }];
      part[keyword] = undefined;
    } else if (keyword === 'required') part.required = part.required?.filter((n) => n !== detail);
    else if (keyword === 'type') part.type = [part.type ?? [], detail].flat();
    else part.properties = { ...part.properties, [detail]: true };
  }
  return part;
}
