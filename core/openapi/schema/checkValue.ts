import type { ErrorObject } from 'ajv';
import { InputError } from '../../problems/InputError';
import { didYouMean } from '../../problems/nearest';
import { isObject } from '../contract/json';
import type { Contract, Schema } from '../contract/types';
import { forValidator } from './JsonSchemas';
import type { Direction, Field, Shape } from './shape';
import { ShapeReader } from './ShapeReader';
import { validatorFor } from './validatorFor';

interface Check {
  contract: Contract;
  schema: Schema | undefined;
  direction: Direction;
  /** How errors call the value, such as "body". */
  name: string;
}

/** Fails unless the value fits. Stricter than JSON Schema: an unlisted field counts as misspelt. */
export function checkValue(value: unknown, check: Check): void {
  const problems = problemsOf(value, check);
  if (problems.length > 0) throw new InputError(problems.join(' '));
}

/** The first few ways in which a value does not fit, as sentences. */
export function problemsOf(
  value: unknown,
  { contract, schema = true, direction, name }: Check,
): string[] {
  const hasFields = typeof value === 'object' && value !== null;
  const shapes = hasFields ? [new ShapeReader(contract).read(schema, 'value', direction)] : [];
  const problems = [
    ...unknownFields(value, shapes, name),
    ...errorsOf(value, contract, schema, direction).map((error) => describe(error, name)),
  ];
  return [...new Set(problems)].slice(0, 5);
}

function errorsOf(
  value: unknown,
  contract: Contract,
  schema: Schema,
  direction: Direction,
): ErrorObject[] {
  try {
    const validate = validatorFor(contract, schema, direction);
    validate(forValidator(value));
    const errors = validate.errors ?? [];
    // Each option of a choice has its own complaints, most of which are beside the point.
    const choices = errors.filter(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf');
    const isAtChoice = ({ instancePath }: ErrorObject): boolean =>
      choices.some((choice) => choice.instancePath === instancePath);
    const rank = (error: ErrorObject): number =>
      choices.includes(error) ? 0 : isAtChoice(error) ? 2 : 1;
    return errors.toSorted((a, b) => rank(a) - rank(b));
  } catch (error) {
    // A schema that is its own condition never ends, and so rules nothing out.
    if ((error as Error).name === 'RangeError') return [];
    throw error;
  }
}

function describe({ instancePath, message, params }: ErrorObject, name: string): string {
  const allowed = params.allowedValues ?? (params.allowedValue && [params.allowedValue]);
  return `${name}${instancePath.replaceAll('/', '.')} ${message}${allowed ? ` (${allowed.join(', ')})` : ''}.`;
}

function unknownFields(value: unknown, outer: Shape[], path: string): string[] {
  const shapes = outer.flatMap(withOptions);
  if (shapes.some((shape) => shape.sameAs)) return [];
  if (Array.isArray(value)) {
    const items = shapes.flatMap((shape) => shape.items ?? []);
    return value.flatMap((item, index) => unknownFields(item, items, `${path}.${index}`));
  }
  const fields = shapes.flatMap((shape) => shape.fields);
  if (!isObject(value) || fields.length === 0) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const named = fields.filter((field) => field.name === key);
    const matching: Field[] =
      named.length > 0 ? named : fields.filter((field) => field.kind === 'key');
    if (matching.length > 0)
      return unknownFields(
        child,
        matching.map((field) => field.shape),
        `${path}.${key}`,
      );
    const isHidden = shapes.some(({ parts }) =>
      parts.all.some((part) => Object.hasOwn(part.properties ?? {}, key)),
    );
    if (isHidden) return [`${path} has no field "${key}" here: it is readOnly or writeOnly.`];
    return [
      `${path} has no field "${key}".${didYouMean(
        key,
        fields.map((field) => field.name),
      )}`,
    ];
  });
}

function withOptions(shape: Shape): Shape[] {
  return [
    shape,
    ...shape.choices.flatMap(({ options }) =>
      options.flatMap((option) => withOptions(option.shape)),
    ),
  ];
}
