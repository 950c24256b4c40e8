import type { Contract, Parameter, Schema } from '../contract/types';
import { encodeParameter } from '../requests/encodeParameter';
import { allowedValues } from '../schema/allowedValues';
import { every, keyword } from '../schema/collectParts';
import {
  breaksBoth,
  code,
  harmless,
  judge,
  narrows,
  widens,
  type Difference,
  type Finding,
} from './difference';
import type { Message } from './schema/SchemaComparer';
import { typesOfValue, valueOf, type Value } from './schema/value';
import { schemaOf } from './wireParameters';

type Pair<Thing> = [before: Thing, after: Thing];

/** Compares what a parameter or header may hold, and how that is written. */
export function compareParameter(
  [before, after]: Pair<Parameter>,
  name: string,
  message: Message,
): Finding[] {
  const { schemas, flow, part } = message;
  const valuesOf = ([old, now]: Pair<Schema>): Pair<Value> => [
    valueOf(schemas.before, [old]),
    valueOf(schemas.after, [now]),
  ];
  let pair: Pair<Schema> = [schemaOf(before), schemaOf(after)];
  const differences = compareWriting([before, after], valuesOf(pair), name);

  // In a style, a value is only text, and one value is written like a list of one.
  if (!before.content && !after.content) {
    for (const rule of [compareAsLists, compareAsText]) {
      const found = rule(valuesOf(pair), name);
      differences.push(...(found?.differences ?? []));
      pair = found?.rest ?? pair;
    }
  }
  return [
    ...differences.map((difference) => judge(difference, flow, part)),
    ...schemas.compare(...pair, { ...message, name }),
  ];
}

/** What a rule found, and the schemas that are still to compare. */
interface Found {
  differences: Difference[];
  rest: Pair<Schema>;
}

const scalarTypes = ['string', 'integer', 'number', 'boolean'];
const isList = (value: Value): boolean => `${typesOfValue(value)}` === 'array';
const isScalar = (value: Value): boolean =>
  typesOfValue(value).length > 0 && typesOfValue(value).every((type) => scalarTypes.includes(type));

function compareAsLists([before, after]: Pair<Value>, name: string): Found | undefined {
  const whole = ({ parts }: Value): Schema => ({ allOf: parts.all });
  const items = ({ parts }: Value): Schema => ({ allOf: every(parts, 'items') });
  const needsSeveral = ({ parts }: Value): boolean => Number(keyword(parts, 'minItems')) > 1;
  if (isScalar(before) && isList(after) && !needsSeveral(after)) {
    const differences = [widens(`Several values are now allowed for ${name}.`)];
    return { differences, rest: [whole(before), items(after)] };
  }
  if (isList(before) && isScalar(after) && !needsSeveral(before)) {
    const differences = [narrows(`Only one value is now allowed for ${name}.`)];
    return { differences, rest: [items(before), whole(after)] };
  }
  return undefined;
}

function compareAsText(values: Pair<Value>, name: string): Found | undefined {
  const [old, now] = values.map((value) => typesOfValue(value).join(' or '));
  if (!values.every(isScalar) || (old === 'string') === (now === 'string')) return undefined;
  const [oldTexts, newTexts] = values.map(({ contract, parts }) =>
    allowedValues(contract, parts)?.map(({ value }) => String(value)),
  );
  const withDefault = ({ parts }: Value, schema = {}): Schema => {
    const given = keyword(parts, 'default');
    return { ...schema, default: given === undefined ? undefined : String(given) };
  };
  const text = `The type of ${name} went from ${old} to ${now}.`;
  if (oldTexts && newTexts) {
    const rest: Pair<Schema> = [
      withDefault(values[0], { enum: oldTexts }),
      withDefault(values[1], { enum: newTexts }),
    ];
    return { differences: [harmless(text)], rest };
  }
  const { parts } = values[now === 'string' ? 1 : 0];
  const limits = ['enum', 'const', 'pattern', 'format', 'minLength', 'maxLength', 'oneOf', 'anyOf'];
  if (limits.some((key) => keyword(parts, key) !== undefined)) return undefined;
  return {
    differences: [now === 'string' ? widens(text) : narrows(text)],
    rest: [withDefault(values[0]), withDefault(values[1])],
  };
}

/** Writes the same value the old way and the new way. */
function compareWriting(
  parameters: Pair<Parameter>,
  values: Pair<Value>,
  name: string,
): Difference[] {
  const write = (contract: Contract, parameter: Parameter, value: unknown): string =>
    encodeParameter(contract, parameter, { value });
  const [[before, after], { contract: oldContract }, { contract }] = [parameters, ...values];

  for (const probe of probesFor(values)) {
    const [old, now] = [write(oldContract, before, probe), write(contract, after, probe)];
    if (old !== now)
      return [breaksBoth(`The encoding of ${name} went from ${code(old)} to ${code(now)}.`)];
  }
  const flag = (key: 'allowReserved' | 'allowEmptyValue', on: string, off: string): Difference[] =>
    Boolean(before[key]) === Boolean(after[key]) ? [] : [after[key] ? widens(on) : narrows(off)];
  return [
    ...flag(
      'allowReserved',
      `Reserved characters in ${name} may now go without percent-encoding.`,
      `Reserved characters in ${name} must now be percent-encoded.`,
    ),
    ...flag(
      'allowEmptyValue',
      `An empty value is now allowed for ${name}.`,
      `An empty value is no longer allowed for ${name}.`,
    ),
  ];
}

/** Values that both sides allow, and that look different in each way of writing them. */
export function probesFor(values: Pair<Value>): unknown[] {
  const allow = (type: string): boolean =>
    values.every((value) => typesOfValue(value).length === 0 || typesOfValue(value).includes(type));
  const structured = [
    ...(allow('array') ? [['a', 'b']] : []),
    ...(allow('object') ? [{ k: 'v', l: 'w' }] : []),
  ];
  const isStructured = (value: Value): boolean => /^(array|object)$/.test(`${typesOfValue(value)}`);
  return structured.length > 0 && values.every(isStructured) ? structured : [...structured, 'a'];
}
