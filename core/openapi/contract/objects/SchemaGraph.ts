import { subtypesOf } from '../../schema/listChoices';
import { isObject } from '../json';
import { lookUp } from '../resolve';
import type { Contract, Schema, SchemaObject } from '../types';

interface Outline {
  /** How many fields and options it spells out itself. */
  rows: number;
  /** The target of each $ref in it. */
  targets: SchemaObject[];
}

type Test = (schema: SchemaObject) => boolean;

/** Which schemas refer to which. Each is read once, however often it is used. */
export class SchemaGraph {
  private readonly outlines = new Map<SchemaObject, Outline>();

  constructor(private readonly contract: Contract) {}

  targetsOf(schema: SchemaObject): SchemaObject[] {
    return this.outlineOf(schema).targets;
  }

  /** These schemas and all that they lead to, without going on from one at which it `stops`. */
  reach(schemas: Schema[], stops: Test = () => false): Set<SchemaObject> {
    const reached = new Set<SchemaObject>(schemas.filter(isObject));
    for (const schema of reached) {
      if (!stops(schema)) this.targetsOf(schema).forEach((target) => reached.add(target));
    }
    return reached;
  }

  /** Whether a schema would take more rows than this, spelt out as far as those at which it `stops`. */
  exceeds(most: number, schema: SchemaObject, stops: Test = () => false): boolean {
    let rows = 0;
    const visit = (one: SchemaObject, above: SchemaObject[]): boolean => {
      const outline = this.outlineOf(one);
      const path = [...above, one];
      rows += Math.max(1, outline.rows);
      return (
        rows > most ||
        outline.targets.some((next) => !path.includes(next) && !stops(next) && visit(next, path))
      );
    };
    return visit(schema, []);
  }

  private outlineOf(schema: SchemaObject): Outline {
    const known = this.outlines.get(schema);
    if (known) return known;
    const outline: Outline = { rows: 0, targets: [] };
    const visit = (one: Schema | undefined): void => {
      if (typeof one !== 'object') return;
      const ref = one.$ref ?? one.$dynamicRef;
      const target = ref === undefined ? undefined : lookUp(this.contract, ref);
      if (isObject(target)) outline.targets.push(target);
      const rows = [
        ...Object.values({ ...one.properties, ...one.patternProperties }),
        ...(one.oneOf ?? one.anyOf ?? (one.discriminator ? subtypesOf(this.contract, one) : [])),
      ];
      outline.rows += rows.length;
      [...rows, ...otherSchemasIn(one)].forEach(visit);
    };
    visit(schema);
    this.outlines.set(schema, outline);
    return outline;
  }
}

function otherSchemasIn(schema: SchemaObject): (Schema | undefined)[] {
  return [
    ...(schema.allOf ?? []),
    ...((schema.oneOf && schema.anyOf) ?? []),
    ...(schema.prefixItems ?? []),
    ...Object.values(schema.dependentSchemas ?? {}),
    schema.items,
    schema.unevaluatedItems,
    schema.additionalProperties,
    schema.unevaluatedProperties,
    schema.propertyNames,
    schema.contains,
    schema.contentSchema,
    schema.not,
    schema.if,
    schema.then,
    schema.else,
  ];
}
