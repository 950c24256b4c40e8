import { lookUp } from '../../openapi/contract/resolve';
import type { Contract, Schema, SchemaObject } from '../../openapi/contract/types';
import { isRecord } from './json';

const forReaders = /^(description|title|examples?|deprecated|externalDocs|xml|discriminator|\$.*)$/;
const holdsSchemas =
  /^((all|any|one)Of|(prefixI|unevaluatedI|i)tems|(additional|unevaluated)Properties|propertyNames|contains|not|if|then|else)$/;
const holdsSchemasByName = /^(properties|patternProperties|dependentSchemas)$/;

/** Turns a contract's schemas into plain JSON Schema 2020-12, without what only readers need. */
export class SchemaSlimmer {
  readonly schemas: Record<string, Schema> = {};

  constructor(private readonly contract: Contract) {}

  slim(schema: Schema = true): Schema {
    if (!isRecord(schema)) return schema;
    const slim: SchemaObject = Object.fromEntries(
      Object.entries(schema)
        .filter(([keyword]) => !forReaders.test(keyword))
        .map(([keyword, value]) => [keyword, this.slimValue(keyword, value)]),
    );
    const ref = schema.$ref ?? schema.$dynamicRef;
    if (ref) slim.$ref = this.add(ref);
    if (Array.isArray(schema.required)) {
      slim.required = schema.required.filter((name) => !this.isReadOnly(schema.properties?.[name]));
    }
    return withoutOldSpellings(slim);
  }

  /** Adds what a reference points at, and returns its key. */
  add(ref: string): string {
    const key = ref.replace('#/components/schemas/', '');
    if (!Object.hasOwn(this.schemas, key)) {
      // Set first, so that a schema which leads back to itself ends here.
      this.schemas[key] = true;
      this.schemas[key] = this.slim(lookUp(this.contract, ref) as Schema);
    }
    return key;
  }

  private slimValue(keyword: string, value: unknown): unknown {
    if (holdsSchemas.test(keyword)) {
      return Array.isArray(value) ? value.map((one) => this.slim(one)) : this.slim(value as Schema);
    }
    if (!holdsSchemasByName.test(keyword) || !isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, one]) => [name, this.slim(one as Schema)]),
    );
  }

  /** Only requests are checked, and a request need not carry a field that is read-only. */
  private isReadOnly(schema: Schema | undefined): boolean {
    if (typeof schema !== 'object') return false;
    const target = schema.$ref ? (lookUp(this.contract, schema.$ref) as SchemaObject) : schema;
    return (schema.readOnly ?? target.readOnly) === true;
  }
}

function withoutOldSpellings({ nullable, ...schema }: SchemaObject): SchemaObject {
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (typeof schema[flag] === 'boolean') schema[flag] = schema[flag] ? schema[bound] : undefined;
  }
  if (typeof schema.pattern === 'string' && !isUnicodePattern(schema.pattern)) {
    schema.pattern = undefined;
  }
  if (nullable !== true) return schema;
  return schema.type
    ? { ...schema, type: [schema.type, 'null'].flat() as string[] }
    : { anyOf: [{ type: 'null' }, schema] };
}

/** The validator would throw on a pattern of another dialect, so such a pattern goes unchecked. */
function isUnicodePattern(pattern: string): boolean {
  try {
    new RegExp(pattern, 'u');
    return true;
  } catch {
    return false;
  }
}
