import Ajv2020, { type ValidateFunction } from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import type { Contract, Schema } from '../contract/types';
import { isObject } from './sampleOf';

type Compile = (schema: Schema) => ValidateFunction;
const compilers = new WeakMap<Contract, Compile>();

export function validatorFor(contract: Contract, schema: Schema): ValidateFunction {
  const compile = compilers.get(contract) ?? createCompiler(contract);
  compilers.set(contract, compile);
  return compile(schema);
}

function createCompiler(contract: Contract): Compile {
  const ajv = new Ajv2020({
    strict: false,
    allErrors: true,
    logger: false,
    inlineRefs: false,
    validateSchema: false,
    code: { optimize: false },
  });
  addFormats(ajv);
  ajv.addSchema(forAjv(contract.document), 'contract');
  const compiled = new Map<string, ValidateFunction>();
  return (schema) => {
    const key = JSON.stringify(schema);
    const validate = compiled.get(key) ?? ajv.compile(forAjv(schema));
    compiled.set(key, validate);
    return validate;
  };
}

/** Points each $ref at the contract, and rewrites what OpenAPI 3.0 spells unlike JSON Schema. */
function forAjv(node: unknown): object {
  return JSON.parse(JSON.stringify(node), (key, value) => {
    if (key === '$ref' && typeof value === 'string') return value.replace(/^#/, 'contract#');
    if (!isObject(value)) return value;
    const { nullable, exclusiveMinimum, exclusiveMaximum, minimum, maximum } = value;
    if (typeof exclusiveMinimum === 'boolean')
      value.exclusiveMinimum = exclusiveMinimum ? minimum : undefined;
    if (typeof exclusiveMaximum === 'boolean')
      value.exclusiveMaximum = exclusiveMaximum ? maximum : undefined;
    if (nullable !== true || value.type) return value;
    return { anyOf: [{ type: 'null' }, { ...value, nullable: undefined }] };
  });
}
