import { lookUp } from '../../openapi/contract/resolve';
import type { Contract, Discriminator, Schema, SchemaObject } from '../../openapi/contract/types';
import type { Direction } from '../../openapi/schema/shape';
import { graphOf } from '../../openapi/schema/validation/SchemaGraph';
import { rulesBrokenBy } from '../../openapi/schema/validation/rulesBrokenBy';
import { unenforcedKeyword } from '../../openapi/schema/validation/unenforced';
import { isRecord } from './json';

const forReaders = /^(description|title|examples?|deprecated|externalDocs|xml|\$.*)$/;
const holdsSchemas =
  /^((all|any|one)Of|(prefixI|unevaluatedI|i)tems|(additional|unevaluated)Properties|propertyNames|contains|not|if|then|else)$/;
const holdsSchemasByName = /^(properties|patternProperties|dependentSchemas)$/;

const keyOf = (ref: string): string => ref.replace('#/components/schemas/', '');

/** Copies a contract's schemas without what only readers need. */
export class SchemaSlimmer {
  readonly schemas: Record<string, Schema> = {};
  private readonly copies = new Map<SchemaObject, SchemaObject>();

  constructor(private readonly contract: Contract) {}

  slim(schema: Schema = true): Schema {
    if (typeof schema !== 'object') return schema;
    const known = this.copies.get(schema);
    if (known) return known;
    // Known before it is filled, so that a schema which leads back to itself ends here.
    const copy: SchemaObject = {};
    this.copies.set(schema, copy);
    for (const [keyword, value] of Object.entries(schema))
      if (!forReaders.test(keyword)) copy[keyword] = this.slimValue(keyword, value);
    const ref = schema.$ref ?? schema.$dynamicRef;
    if (ref) copy.$ref = this.add(ref);
    // Options that have lost a rule may no longer be told apart.
    if (copy.oneOf?.some((option) => isRecord(option) && option[unenforcedKeyword]))
      this.lift(copy, 'oneOf');
    for (const example of [schema.example, ...(schema.examples ?? []), schema.default])
      this.allow(example, schema, ['response', 'request']);
    return copy;
  }

  /** Adds what a reference points at, and returns its key. */
  add(ref: string): string {
    const key = keyOf(ref);
    if (!Object.hasOwn(this.schemas, key))
      this.schemas[key] = this.slim(lookUp(this.contract, ref) as Schema);
    return key;
  }

  /**
   * Lifts the rules that one of the contract's own examples breaks in each of the directions. The
   * build has warned of it, and Run must not refuse what a page shows.
   */
  allow(example: unknown, schema: Schema, directions: Direction[]): void {
    if (example === undefined) return;
    const graph = graphOf(this.contract);
    const broken = directions.map((way) =>
      rulesBrokenBy(example, { graph, schema, direction: way }),
    );
    if (broken.some((rules) => rules.length === 0)) return;
    for (const [source, rule] of broken.at(-1) ?? [])
      this.lift(this.slim(source) as SchemaObject, rule);
  }

  private lift(copy: SchemaObject, rule: string): void {
    copy[unenforcedKeyword] = [...new Set([copy[unenforcedKeyword] ?? [], rule].flat())];
  }

  private slimValue(keyword: string, value: unknown): unknown {
    if (holdsSchemas.test(keyword)) {
      return Array.isArray(value) ? value.map((one) => this.slim(one)) : this.slim(value as Schema);
    }
    if (keyword === 'discriminator') {
      const { propertyName, mapping = {} } = value as Discriminator;
      const entries = Object.entries(mapping).map(([tag, ref]) => [tag, keyOf(ref)]);
      return { propertyName, mapping: Object.fromEntries(entries) };
    }
    if (!holdsSchemasByName.test(keyword) || !isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, one]) => [name, this.slim(one as Schema)]),
    );
  }
}
