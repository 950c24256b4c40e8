import Ajv2020, { type ValidateFunction } from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import type { Contract, Schema } from '../contract/types';
import { jsonSchemasOf } from './fits';
import type { JsonSchemas } from './JsonSchemas';
import type { Direction } from './shape';

const validators = new WeakMap<JsonSchemas, { ajv: Ajv2020; added: Set<string> }>();

/** The function takes what `forValidator` gives. */
export function validatorFor(
  contract: Contract,
  schema: Schema,
  direction: Direction,
): ValidateFunction {
  const schemas = jsonSchemasOf(contract, direction);
  const wanted = schemas.get(schema);
  const { ajv, added } = validators.get(schemas) ?? { ajv: createAjv(), added: new Set<string>() };
  validators.set(schemas, { ajv, added });
  for (const [name, one] of Object.entries(schemas.byName)) {
    if (!added.has(name)) ajv.addSchema(one, name);
    added.add(name);
  }
  return ajv.compile(wanted);
}

function createAjv(): Ajv2020 {
  const ajv = new Ajv2020({
    strict: false,
    allErrors: true,
    logger: false,
    inlineRefs: false,
    validateSchema: false,
    ownProperties: true,
    // 19.99 is a multiple of 0.01, which binary division denies.
    multipleOfPrecision: 6,
    code: { optimize: false },
  });
  addFormats(ajv);
  return ajv;
}
