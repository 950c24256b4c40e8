import type { ErrorObject } from 'ajv';
import { InputError } from '../../problems/InputError';
import { didYouMean } from '../../problems/nearest';
import type { Contract, Schema } from '../contract/types';
import { isObject } from './sampleOf';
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
export function checkValue(
  value: unknown,
  { contract, schema = true, direction, name }: Check,
): void {
  const shape = new ShapeReader(contract).read(schema, 'value', direction);
  const validate = validatorFor(contract, schema);
  validate(value);

  const errors = (validate.errors ?? []).filter((error) => !isWaived(error, shape));
  const problems = [
    ...unknownFields(value, [shape], name),
    ...errors.map((error) => describe(error, name)),
  ];
  if (problems.length > 0) throw new InputError([...new Set(problems)].slice(0, 5).join(' '));
}

/** A required readOnly field is required of responses only, so a request's shape leaves it out. */
function isWaived({ instancePath, params, keyword }: ErrorObject, root: Shape): boolean {
  if (keyword !== 'required') return false;
  const owners = instancePath
    .split('/')
    .slice(1)
    .reduce(
      (shapes, key) =>
        shapes
          .flatMap(
            (shape) => shape.items ?? shape.fields.find((field) => field.name === key)?.shape ?? [],
          )
          .flatMap(withOptions),
      withOptions(root),
    );
  const name: string = params.missingProperty;
  const isDeclared = owners.some(({ parts }) => parts.all.some((part) => part.properties?.[name]));
  return (
    isDeclared &&
    !owners.some(({ fields, sameAs }) => sameAs || fields.some((field) => field.name === name))
  );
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
