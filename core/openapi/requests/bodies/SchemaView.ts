import { isObject } from '../../contract/json';
import type { Contract, MediaType, Schema, SchemaObject, Xml } from '../../contract/types';
import { collectParts, every, keyword, type Parts } from '../../schema/collectParts';
import { typesOf } from '../../schema/typesOf';

/** What the schemas say about one place in a value, for the encoders that walk the value. */
export class SchemaView {
  private constructor(
    readonly contract: Contract,
    private readonly parts: Parts,
  ) {}

  static of(contract: Contract, ...schemas: (Schema | undefined)[]): SchemaView {
    const stated = schemas.filter((schema) => schema !== undefined);
    return new SchemaView(contract, collectParts(contract, stated));
  }

  static ofMedia(contract: Contract, { schema, itemSchema }: MediaType): SchemaView {
    const stream = itemSchema === undefined ? undefined : { type: 'array', items: itemSchema };
    return SchemaView.of(contract, schema, stream);
  }

  /** The name of the component, if a $ref leads here. */
  get name(): string | undefined {
    return this.parts.name;
  }

  /** All of it as one schema. */
  get whole(): Schema {
    return { allOf: this.parts.all };
  }

  get types(): string[] {
    return typesOf(this.parts, undefined);
  }

  get isDescribed(): boolean {
    return this.parts.all.length > 0;
  }

  /** The names of the properties that it describes. */
  get names(): string[] {
    return every(this.parts, 'properties').flatMap(Object.keys);
  }

  get required(): string[] {
    return every(this.parts, 'required').flat();
  }

  get xml(): Xml {
    return Object.assign({}, ...every(this.parts, 'xml'));
  }

  keyword<Key extends keyof SchemaObject>(key: Key): SchemaObject[Key] {
    return keyword(this.parts, key);
  }

  property(name: string): SchemaView {
    const declared = every(this.parts, 'properties')
      .filter((properties) => Object.hasOwn(properties, name))
      .map((properties) => properties[name]);
    const schemas = declared.length > 0 ? declared : every(this.parts, 'additionalProperties');
    return SchemaView.of(this.contract, ...schemas);
  }

  item(index: number): SchemaView {
    const schemas = this.parts.all.map((part) => part.prefixItems?.[index] ?? part.items);
    return SchemaView.of(this.contract, ...schemas);
  }

  /** Adds the alternative of a oneOf or anyOf that looks most like the value. */
  narrowedTo(value: unknown, seen = new Set<SchemaObject>()): SchemaView {
    const options = [...every(this.parts, 'oneOf'), ...every(this.parts, 'anyOf')].flat();
    const [best] = options
      .map((option) => SchemaView.of(this.contract, option))
      .filter(({ parts }) => parts.all.some((part) => !seen.has(part)))
      .sort((a, b) => b.likeness(value) - a.likeness(value));
    if (!best) return this;
    const chosen = best.narrowedTo(value, new Set([...seen, ...best.parts.all]));
    const all = [...new Set([...chosen.parts.all, ...this.parts.all])];
    return new SchemaView(this.contract, { ...this.parts, all, name: this.name ?? chosen.name });
  }

  private likeness(value: unknown): number {
    if (!isObject(value)) return Number(this.types.includes('array') === Array.isArray(value));
    const known = Object.keys(value).filter((name) => this.property(name).isDescribed);
    return known.length - this.required.filter((name) => !(name in value)).length;
  }
}
