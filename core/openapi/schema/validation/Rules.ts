import { mapJson } from '../../contract/json';
import type { Schema, SchemaObject } from '../../contract/types';
import { matchesPattern } from '../matchesPattern';
import type { Direction } from '../shape';
import { nameOfFormat, nameOfPattern } from './formats';
import { certainParts, isHidden, optionsOf } from './parts';
import type { SchemaGraph } from './SchemaGraph';
import { enforcedPart } from './unenforced';

const plainKeywords = `type enum const multipleOf minimum maximum exclusiveMinimum
  exclusiveMaximum minLength maxLength minItems maxItems uniqueItems minContains maxContains
  minProperties maxProperties dependentRequired`.split(/\s+/);
const forOtherValues = `items contains unevaluatedItems additionalProperties unevaluatedProperties
  propertyNames`.split(/\s+/);

/** What a schema takes from those that enclose it and apply to the same value. */
interface Setting {
  /** Fields that do not travel in this direction, and so are not required. */
  hidden: string[];
  /** The schema is the parent of a subtype, which has made the parent's choice already. */
  isChosen?: boolean;
}

/** Where a rule was written, and under which keyword if that is not the one it has here. */
export interface Origin {
  schema: SchemaObject;
  keyword?: string;
}

/**
 * Schemas of any OpenAPI version as the JSON Schema 2020-12 that the library checks. A schema is
 * rewritten once, and what it refers to only when a value gets there.
 */
export class Rules {
  readonly origins = new WeakMap<SchemaObject, Origin>();
  /** Every key in the value that is being checked. */
  keys = new Set<string>();
  private readonly rewritten = new WeakMap<SchemaObject, Schema>();
  private readonly referred = new Map<string, () => Schema>();

  constructor(
    private readonly graph: SchemaGraph,
    private readonly direction: Direction,
  ) {}

  of(schema: Schema): Schema {
    if (typeof schema !== 'object') return schema;
    const rule = this.rewritten.get(schema) ?? this.rewrite(schema, { hidden: [] });
    this.rewritten.set(schema, rule);
    return rule;
  }

  /** The rule that a `$ref` of another rule names. */
  named(name: string): Schema | undefined {
    return this.referred.get(name)?.();
  }

  private refer(ref: string, hidden: string[], subtype: Schema): string {
    const target = this.graph.resolve(ref) ?? true;
    const isChosen = this.offers(target, subtype);
    const name = JSON.stringify([ref, hidden, isChosen]);
    let rule: Schema | undefined;
    if (!this.referred.has(name))
      this.referred.set(name, () => (rule ??= this.rewrite(target, { hidden, isChosen })));
    return name;
  }

  private rewrite(source: Schema, setting: Setting, subtype = source): Schema {
    // The library does not say where a `false` stood.
    if (typeof source !== 'object') return source || { not: true };
    const schema = enforcedPart(source);
    const hidden = [...new Set([...setting.hidden, ...this.hiddenFields(schema)])].sort();
    const from = (keyword: string | undefined, rule: SchemaObject): SchemaObject => {
      this.origins.set(rule, { schema: source, keyword });
      return rule;
    };
    const inPlace = (one: Schema): Schema => this.rewrite(one, { hidden });
    const under =
      (keyword: string) =>
      (one: Schema): Schema =>
        one === false ? from(keyword, { not: true }) : this.of(one);
    const ref = schema.$ref ?? schema.$dynamicRef;
    const { oneOf, anyOf } = setting.isChosen ? ({} as SchemaObject) : schema;
    const choice = (options: Schema[]): Schema[] =>
      options.map((option) => {
        const tag = this.tagRule(schema, option);
        return tag ? { allOf: [inPlace(option), tag] } : inPlace(option);
      });

    const rule: SchemaObject = {
      ...limitsOf(schema),
      $ref: ref && this.refer(ref, hidden, subtype),
      anyOf: anyOf && choice(anyOf),
      required: schema.required?.filter((name) => !hidden.includes(name)),
      properties: mapValues(schema.properties, under('properties')),
      dependentSchemas: mapValues(schema.dependentSchemas, inPlace),
      prefixItems: schema.prefixItems?.map(under('prefixItems')),
      // A discriminator tells options apart that may otherwise look alike.
      oneOf: schema.discriminator ? undefined : oneOf?.map(inPlace),
      allOf: [
        ...(typeof schema.pattern === 'string'
          ? [from('pattern', { format: nameOfPattern(schema.pattern) })]
          : []),
        ...(schema.format === 'int32'
          ? [from('format', { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 })]
          : []),
        ...(schema.allOf ?? []).map((base) => this.rewrite(base, { hidden }, subtype)),
        ...(schema.discriminator && oneOf?.length ? [from('oneOf', { anyOf: choice(oneOf) })] : []),
      ],
    };
    for (const key of forOtherValues)
      if (schema[key] !== undefined) rule[key] = under(key)(schema[key] as Schema);
    for (const key of ['not', 'if', 'then', 'else'])
      if (schema[key] !== undefined) rule[key] = inPlace(schema[key] as Schema);

    const stated = from(undefined, withoutEmpty(rule));
    const patterns = mapValues(schema.patternProperties, under('patternProperties'));
    if (patterns)
      Object.defineProperty(stated, 'patternProperties', { get: () => this.byKey(patterns) });
    return schema.nullable && !schema.type
      ? from(undefined, { anyOf: [{ type: 'null' }, stated] })
      : stated;
  }

  /** The library would match keys with a RegExp, so it gets the keys that match, spelt out. */
  private byKey(patterns: Record<string, Schema>): Record<string, Schema> {
    const entries = Object.entries(patterns).map(([pattern, rule], index) => {
      const keys = [...this.keys].filter((key) => matchesPattern(pattern, key));
      const literals = keys.map((key) => `|${key.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}`);
      // No key matches the first option, which keeps two patterns with the same keys apart.
      return [`^(?:[]${index}${literals.join('')})$`, rule];
    });
    return Object.fromEntries(entries);
  }

  /** An option is ruled out where the discriminator's value names another. */
  private tagRule(parent: SchemaObject, option: Schema): Schema | undefined {
    if (!parent.discriminator) return undefined;
    const { propertyName, mapping = {} } = parent.discriminator;
    const tagsOf = (one: Schema): string[] => {
      if (typeof one !== 'object' || one.$ref === undefined) return [];
      const target = this.graph.resolve(one.$ref);
      const name = one.$ref.replace(/.*\//, '');
      return Object.entries({ [name]: one.$ref, ...mapping })
        .filter(([, ref]) => this.graph.resolve(ref) === target)
        .map(([tag]) => tag);
    };
    const own = tagsOf(option);
    const others = optionsOf(parent).flatMap(tagsOf);
    const rule = { not: { enum: others.filter((tag) => !own.includes(tag)) } };
    this.origins.set(rule, { schema: parent, keyword: 'discriminator' });
    return { properties: { [propertyName]: rule } };
  }

  /** Whether one of a parent's options extends `subtype`, which would check itself without end. */
  private offers(parent: Schema, subtype: Schema): boolean {
    if (typeof parent !== 'object' || typeof subtype !== 'object' || !subtype.allOf) return false;
    return certainParts(this.graph, optionsOf(parent)).includes(subtype);
  }

  private hiddenFields(schema: SchemaObject): string[] {
    if (!(schema.properties ?? schema.allOf ?? schema.required)) return [];
    return certainParts(this.graph, [schema])
      .flatMap(({ properties = {} }) => Object.entries(properties))
      .filter(([, property]) => isHidden(this.graph, property, this.direction))
      .map(([name]) => name);
  }
}

const mapValues = (
  map: Record<string, Schema> | undefined,
  change: (schema: Schema) => Schema,
): Record<string, Schema> | undefined =>
  map && Object.fromEntries(Object.entries(map).map(([key, one]) => [key, change(one)]));

function limitsOf(schema: SchemaObject): SchemaObject {
  const rounded = (value: unknown): unknown => (typeof value === 'bigint' ? Number(value) : value);
  const limits: SchemaObject = {};
  for (const key of plainKeywords) if (key in schema) limits[key] = mapJson(schema[key], rounded);
  for (const [bound, exclusive] of [
    ['minimum', 'exclusiveMinimum'],
    ['maximum', 'exclusiveMaximum'],
  ] as const) {
    // In OpenAPI 3.0 the exclusive keyword is a flag on the other.
    const given = schema[exclusive] === true ? schema[bound] : schema[exclusive];
    // Rounded, a large bound would shut out its own neighbours.
    const isLarge = Math.abs(Number(given)) > Number.MAX_SAFE_INTEGER;
    limits[exclusive] = typeof given === 'number' && !isLarge ? given : undefined;
    if (isLarge) limits[bound] = Number(given);
  }
  if (schema.nullable && schema.type) limits.type = [...new Set([schema.type, 'null'].flat())];
  if (schema.format) limits.format = nameOfFormat(schema.format);
  return limits;
}

function withoutEmpty(rule: SchemaObject): SchemaObject {
  const isStated = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && (key === 'const' || !Array.isArray(value) || value.length > 0);
  return Object.fromEntries(Object.entries(rule).filter(isStated));
}
