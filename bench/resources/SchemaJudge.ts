import Ajv2020, { type AnySchema } from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { isObject } from '../../core/openapi/contract/json';
import { lookUp } from '../../core/openapi/contract/resolve';
import type { Contract, Schema } from '../../core/openapi/contract/types';

const holdsSchemas = /^((all|any|one)Of|prefixItems|items|additionalProperties|not|if|then|else)$/;

/** Judges answers with Ajv, which shares no code with the simulator. */
export class SchemaJudge {
  private readonly ajv = addFormats(
    new Ajv2020({
      strict: false,
      logger: false,
      validateSchema: false,
      inlineRefs: false,
      unicodeRegExp: false,
      code: { optimize: false },
    }),
  );
  private readonly keys = new Map<unknown, string>();

  constructor(private readonly contract: Contract) {}

  /** The first rule that the value breaks. */
  faultOf(value: unknown, schema: Schema = true): string | undefined {
    if (this.ajv.validate(this.keyOf(schema), value)) return undefined;
    return this.ajv.errorsText(this.ajv.errors?.slice(0, 1));
  }

  private keyOf(schema: unknown): string {
    const known = this.keys.get(schema);
    if (known) return known;
    const key = `schema:${this.keys.size}`;
    this.keys.set(schema, key);
    this.ajv.addSchema(this.rewrite(schema) as AnySchema, key);
    return key;
  }

  /** OpenAPI's spellings as JSON Schema's. */
  private rewrite(schema: unknown): unknown {
    if (Array.isArray(schema)) return schema.map((one) => this.rewrite(one));
    if (!isObject(schema)) return schema;
    const entries = Object.entries(schema).flatMap(([keyword, value]) => {
      if (keyword === '$ref') return [[keyword, this.keyOf(lookUp(this.contract, String(value)))]];
      if (holdsSchemas.test(keyword)) return [[keyword, this.rewrite(value)]];
      if (
        /^(nullable|examples?|x-.*)$/.test(keyword) ||
        (/^exclusive/.test(keyword) && typeof value === 'boolean')
      )
        return [];
      if (keyword !== 'properties' || !isObject(value)) return [[keyword, value]];
      const fields = Object.entries(value).map(([name, one]) => [name, this.rewrite(one)]);
      return [[keyword, Object.fromEntries(fields)]];
    });
    const rules = Object.fromEntries(entries);
    return schema.nullable === true ? { anyOf: [{ type: 'null' }, rules] } : rules;
  }
}
