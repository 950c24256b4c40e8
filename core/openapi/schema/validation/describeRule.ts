import type { OutputUnit } from '@cfworker/json-schema';
import type { SchemaObject } from '../../contract/types';
import type { Origin } from './Rules';

export interface BrokenRule {
  keyword: string;
  /** The rest of a sentence whose subject is the value. */
  message: string;
  params: Record<string, unknown>;
}

export const isRequired: BrokenRule = { keyword: 'required', message: 'is required', params: {} };
export const isNotAllowed: BrokenRule = {
  keyword: 'additionalProperties',
  message: 'is not allowed',
  params: {},
};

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

/** One of the library's errors in our words. `rule` is the schema whose keyword failed. */
export function describeRule(unit: OutputUnit, rule: SchemaObject, origin?: Origin): BrokenRule {
  const isRenamed = origin?.keyword === 'pattern' || origin?.keyword === 'discriminator';
  const keyword = isRenamed ? String(origin.keyword) : unit.keyword;
  const setting = (unit.keyword === 'format' ? origin?.schema : rule)?.[keyword];
  const must = (words: string, params = {}): BrokenRule => ({
    keyword,
    message: `must ${words}`,
    params,
  });
  const limit = limitWords[keyword]?.replace('#', String(setting)).replace(/( 1 \w+)s$/, '$1');
  if (limit) return must(limit, { limit: setting });
  switch (keyword) {
    case 'required':
      return isRequired;
    case 'type':
      return must(`be of type ${[setting].flat().join(' or ')}`, { type: setting });
    case 'enum':
    case 'const': {
      const allowedValues = keyword === 'enum' ? (setting as unknown[]) : [setting];
      return must(`be one of: ${allowedValues.map(String).join(', ')}`, { allowedValues });
    }
    case 'pattern':
    case 'format':
      return must(`match the ${keyword} ${setting}`, { [keyword]: setting });
    case 'uniqueItems':
      return must('not hold an item twice');
    case 'anyOf':
    case 'oneOf':
      return must(`match ${keyword === 'oneOf' ? 'exactly ' : ''}one of the allowed forms`);
    case 'discriminator':
      return must('name the form that the other fields have');
    case 'not':
    case 'false':
      return rule.not === true ? isNotAllowed : must('not match the form that is ruled out');
    default:
      return must(`meet its rule ${keyword}: ${unit.error.replace(/\.$/, '')}`);
  }
}
