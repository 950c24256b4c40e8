import type { Schema } from '../contract/types';
import { every, type Parts } from './collectParts';
import type { Field } from './shape';

export interface Member extends Pick<Field, 'name' | 'kind' | 'required'> {
  schemas: Schema[];
}

/** An object's properties and open keys, or a tuple's places, merged over all parts. */
export function listMembers(parts: Parts, alsoRequired: string[]): Member[] {
  const required = new Set([...every(parts, 'required').flat(), ...alsoRequired]);
  const members = new Map<string, Member>();
  const add = (name: string, kind: Member['kind'], schema: Schema): void => {
    const key = `${kind} ${name}`;
    const isRequired = kind === 'position' || (kind === 'property' && required.has(name));
    members.set(key, {
      name,
      kind,
      required: isRequired,
      schemas: [...(members.get(key)?.schemas ?? []), schema],
    });
  };

  for (const part of parts.all) {
    for (const [name, schema] of Object.entries(part.properties ?? {}))
      add(name, 'property', schema);
    for (const [pattern, schema] of Object.entries(part.patternProperties ?? {}))
      add(`{key matching ${pattern}}`, 'key', schema);
    for (const schema of [part.additionalProperties, part.unevaluatedProperties]) {
      if (schema) add('{any key}', 'key', schema);
    }
    part.prefixItems?.forEach((schema, index) => add(`[${index}]`, 'position', schema));
  }
  return [...members.values()];
}
