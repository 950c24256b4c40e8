import { mapJson } from '../contract/json';
import { lookUp } from '../contract/resolve';
import type { Contract, Schema, SchemaObject } from '../contract/types';
import { collectParts, every, keyword } from './collectParts';
import { regExpOf } from './regExpOf';
import { hiddenBy, type Direction } from './shape';

const plainKeywords = `type enum const format multipleOf minimum maximum exclusiveMinimum
  exclusiveMaximum minLength maxLength minItems maxItems uniqueItems minContains maxContains
  minProperties maxProperties dependentRequired`.split(/\s+/);
const forOtherValues = `items contains unevaluatedItems additionalProperties unevaluatedProperties
  propertyNames`.split(/\s+/);

const base64 = '^([A-Za-z\\d+/]{4}|\\r?\\n)*([A-Za-z\\d+/]{2}==|[A-Za-z\\d+/]{3}=)?\\n?$';

/** What a schema takes from those that enclose it and apply to the same value. */
interface Setting {
  /** Fields that do not travel in this direction, and so are not required. */
  hidden: string[];
  /** The schema is the parent of a subtype, which has made the parent's choice already. */
  isChosen?: boolean;
}

/** A value as validators take it: no bigint, and no inherited `constructor` to pass for a field. */
export const forValidator = (value: unknown): unknown =>
  mapJson(value, (one) => {
    if (typeof one === 'bigint') return Number(one);
    const isPlainObject = typeof one === 'object' && one !== null && !Array.isArray(one);
    return isPlainObject ? Object.setPrototypeOf(one, bareObject) : one;
  });

// Comparing two objects calls these, so they stay.
const bareObject: object = Object.create(null, {
  valueOf: { value: Object.prototype.valueOf },
  toString: { value: Object.prototype.toString },
});

/** Rewrites a contract's schemas, of any OpenAPI version, as JSON Schema 2020-12. */
export class JsonSchemas {
  /** Each rewritten schema under the name that a $ref gives it. */
  readonly byName: Record<string, Schema> = {};
  private readonly roots = new WeakMap<SchemaObject, Schema>();
  private readonly names = new Map<Schema, Map<string, string>>();
  private readonly waiting: [name: string, schema: Schema, setting: Setting][] = [];
  private count = 0;

  constructor(
    private readonly contract: Contract,
    private readonly direction: Direction,
  ) {}

  /** The schema rewritten. All that it refers to is then in `byName`. */
  get(schema: Schema): Schema {
    if (typeof schema !== 'object') return schema;
    const result = this.roots.get(schema) ?? this.rewrite(schema);
    this.roots.set(schema, result);
    for (let next = this.waiting.pop(); next; next = this.waiting.pop())
      this.byName[next[0]] = this.rewrite(next[1], next[2]);
    return result;
  }

  private nameOf(schema: Schema, setting: Setting): string {
    const known = this.names.get(schema) ?? new Map<string, string>();
    const key = JSON.stringify([setting.hidden, setting.isChosen ?? false]);
    if (!known.has(key)) {
      const name = `schema${++this.count}`;
      this.names.set(schema, known.set(key, name));
      this.waiting.push([name, schema, setting]);
    }
    return known.get(key) as string;
  }

  private rewrite(schema: Schema, setting: Setting = { hidden: [] }, subtype = schema): Schema {
    if (typeof schema !== 'object') return schema;
    const hidden = [...new Set([...setting.hidden, ...this.hiddenFields(schema)])].sort();
    const inPlace = (one: Schema): Schema => this.rewrite(one, { hidden });
    const apart = (one: Schema): Schema => this.rewrite(one);
    const each = (map: Record<string, Schema> | undefined, change: typeof apart): typeof map =>
      map && Object.fromEntries(Object.entries(map).map(([key, one]) => [key, change(one)]));
    const ref = schema.$ref ?? schema.$dynamicRef;
    const target = ref === undefined ? undefined : (lookUp(this.contract, ref) as Schema);
    const [oneOf, anyOf] = setting.isChosen ? [] : [schema.oneOf, schema.anyOf];
    // A discriminator tells options apart that may otherwise look alike.
    const choices = schema.discriminator ? [oneOf, anyOf] : [anyOf];

    const result: SchemaObject = {
      ...limitsOf(schema),
      required: schema.required?.filter((name) => !hidden.includes(name)),
      properties: each(schema.properties, apart),
      patternProperties: each(schema.patternProperties, apart),
      dependentSchemas: each(schema.dependentSchemas, inPlace),
      prefixItems: schema.prefixItems?.map(apart),
      oneOf: schema.discriminator ? undefined : oneOf?.map(inPlace),
      allOf: [
        ...(target === undefined
          ? []
          : [{ $ref: this.nameOf(target, { hidden, isChosen: this.offers(target, subtype) }) }]),
        ...(schema.allOf ?? []).map((base) => this.rewrite(base, { hidden }, subtype)),
        ...choices.flatMap((options) => (options?.length ? { anyOf: options.map(inPlace) } : [])),
      ],
    };
    for (const key of forOtherValues) result[key] = apart(schema[key] as Schema);
    for (const key of ['not', 'if', 'then', 'else']) result[key] = inPlace(schema[key] as Schema);
    return finish(result, schema);
  }

  /** Whether one of a parent's options extends `subtype`, which would check itself without end. */
  private offers(parent: Schema, subtype: Schema): boolean {
    if (typeof parent !== 'object' || typeof subtype !== 'object' || !subtype.allOf) return false;
    const options = [...(parent.oneOf ?? []), ...(parent.anyOf ?? [])];
    return collectParts(this.contract, options).all.includes(subtype);
  }

  private hiddenFields(schema: SchemaObject): string[] {
    const mark = hiddenBy[this.direction];
    if (!mark || !(schema.properties ?? schema.allOf ?? schema.required)) return [];
    return every(collectParts(this.contract, [schema]), 'properties')
      .flatMap(Object.entries<Schema>)
      .filter(([, property]) => keyword(collectParts(this.contract, [property]), mark))
      .map(([name]) => name);
  }
}

function limitsOf(schema: SchemaObject): SchemaObject {
  const limits: SchemaObject = Object.fromEntries(
    plainKeywords.map((key) => [key, forValidator(schema[key])]),
  );
  for (const [bound, exclusive] of [
    ['minimum', 'exclusiveMinimum'],
    ['maximum', 'exclusiveMaximum'],
  ] as const) {
    // In OpenAPI 3.0 the exclusive keyword is a flag on the other.
    const given = schema[exclusive] === true ? schema[bound] : schema[exclusive];
    limits[exclusive] = typeof given === 'number' ? given : undefined;
    // Rounded, a large bound would shut out its own neighbours.
    if (typeof given === 'bigint') limits[bound] = Number(given);
  }
  // One of our two validators does not know this format.
  if (schema.format === 'byte') limits.pattern = base64;
  if (isUnicodePattern(schema.pattern)) limits.pattern = schema.pattern;
  return limits;
}

/** Validators read patterns in Unicode mode, and fail on one that it refuses. */
function isUnicodePattern(pattern: unknown): boolean {
  return typeof pattern === 'string' && regExpOf(pattern)?.unicode === true;
}

function finish(result: SchemaObject, { nullable, type }: SchemaObject): SchemaObject {
  const patterns = Object.keys(result.patternProperties ?? {});
  if (!patterns.every(isUnicodePattern)) {
    for (const key of ['patternProperties', 'additionalProperties', 'unevaluatedProperties'])
      result[key] = undefined;
  }
  if (nullable && type) result.type = [...new Set([type, 'null'].flat())];
  const isStated = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && (key === 'const' || !Array.isArray(value) || value.length > 0);
  const stated = Object.fromEntries(Object.entries(result).filter(isStated));
  return nullable && !type ? { anyOf: [{ type: 'null' }, stated] } : stated;
}
