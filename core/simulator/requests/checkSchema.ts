import { validate, type OutputUnit, type Schema as Validated } from '@cfworker/json-schema';
import type { Schema } from '../../openapi/contract/types';
import type { SlimContract } from '../contract/types';

/** One rule that one value of a request broke. */
export interface Complaint {
  in: 'path' | 'query' | 'header' | 'cookie' | 'body';
  /** The parameter's name or the field's path, with dots between levels. Empty for a whole body. */
  path: string;
  keyword: string;
  message: string;
  params: Record<string, unknown>;
}

type Rule = Pick<Complaint, 'keyword' | 'message' | 'params'>;

export const isRequired: Rule = { keyword: 'required', message: 'is required', params: {} };

const onlyPointsDeeper =
  /^(\$ref|allOf|if|properties|(pattern|additional|unevaluated)Properties|(prefixI|unevaluatedI|i)tems|dependentSchemas)$/;

const limitWords: Record<string, string> = {
  minimum: 'be at least #',
  maximum: 'be at most #',
  exclusiveMinimum: 'be more than #',
  exclusiveMaximum: 'be less than #',
  multipleOf: 'be a multiple of #',
  minLength: 'have at least # characters',
  maxLength: 'have at most # characters',
  minItems: 'have at least # items',
  maxItems: 'have at most # items',
  minProperties: 'have at least # fields',
  maxProperties: 'have at most # fields',
};

export function checkSchema(
  contract: SlimContract,
  schema: Schema,
  value: unknown,
  at: Pick<Complaint, 'in' | 'path'>,
): Complaint[] {
  const lookup = contract.schemas as Record<string, Validated>;
  const { errors } = validate(value, schema as Validated, '2020-12', lookup, false);
  const complaints = errors.filter(isWorthSaying(errors)).map((error): Complaint => {
    const missing = error.keyword === 'required' ? /"(.*)"/s.exec(error.error)?.[1] : undefined;
    return {
      in: at.in,
      path: [at.path, ...segmentsOf(error.instanceLocation), missing].filter(Boolean).join('.'),
      ...describeRule(error, settingOf(contract, schema, error)),
    };
  });
  return [...new Map(complaints.map((one) => [`${one.path} ${one.message}`, one])).values()];
}

function isWorthSaying(errors: OutputUnit[]): (error: OutputUnit) => boolean {
  const choices = errors.filter(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf');
  const declared = errors.filter(({ keyword }) => keyword === 'properties');
  return ({ keyword, keywordLocation, instanceLocation }) => {
    if (onlyPointsDeeper.test(keyword)) return false;
    // The validator also reports a declared field as an unknown one once it has failed its rules.
    if (keyword === 'false') {
      const name = segmentsOf(instanceLocation).at(-1);
      const parent = instanceLocation.slice(0, instanceLocation.lastIndexOf('/'));
      const hasOwnError = errors.some(
        (other) =>
          (other.keyword !== 'false' && other.instanceLocation === instanceLocation) ||
          other.instanceLocation.startsWith(`${instanceLocation}/`),
      );
      const isDeclared = declared.some(
        (other) => other.instanceLocation === parent && other.error.includes(`"${name}"`),
      );
      if (isDeclared && hasOwnError) return false;
    }
    return !choices.some((choice) => keywordLocation.startsWith(`${choice.keywordLocation}/`));
  };
}

function describeRule({ keyword, error }: OutputUnit, setting: unknown): Rule {
  const rule = (must: string, params = {}): Rule => ({ keyword, message: `must ${must}`, params });
  const words = limitWords[keyword]?.replace('#', String(setting)).replace(/( 1 \w+)s$/, '$1');
  if (words) return rule(words, { limit: setting });
  switch (keyword) {
    case 'required':
      return isRequired;
    case 'type':
      return rule(`be of type ${[setting].flat().join(' or ')}`, { type: setting });
    case 'enum':
    case 'const': {
      const allowedValues = keyword === 'enum' ? (setting as unknown[]) : [setting];
      return rule(`be one of: ${allowedValues.map(String).join(', ')}`, { allowedValues });
    }
    case 'pattern':
    case 'format':
      return rule(`match the ${keyword} ${setting}`, { [keyword]: setting });
    case 'uniqueItems':
      return rule('not hold an item twice');
    case 'anyOf':
    case 'oneOf':
      return rule(`match ${keyword === 'oneOf' ? 'exactly ' : ''}one of the allowed forms`);
    case 'false':
      return { keyword: 'additionalProperties', message: 'is not allowed', params: {} };
    default:
      return { keyword, message: error, params: {} };
  }
}

/** The value that the schema gives to the keyword which failed. */
function settingOf(contract: SlimContract, schema: Schema, error: OutputUnit): unknown {
  return segmentsOf(error.keywordLocation).reduce<unknown>((node, segment) => {
    const child = (node as Record<string, unknown> | undefined)?.[segment];
    return segment === '$ref' && typeof child === 'string' ? contract.schemas[child] : child;
  }, schema);
}

function segmentsOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => decodeURI(segment).replaceAll('~1', '/').replaceAll('~0', '~'));
}
