import { sample } from 'openapi-sampler';
import { every, keyword } from './collectParts';
import type { Shape } from './shape';

const scalarKeywords = [
  'format',
  'pattern',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'maxLength',
];

const longestMadeUp = 1000;

/**
 * An example value. The library makes up scalars; the structure comes from the shape, because the
 * library's own walk grows exponentially on a web of shared schemas.
 */
export function sampleOf(shape: Shape): unknown {
  const stated = statedExample(shape);
  if (stated !== undefined) return stated;
  const type = shape.types.find((name) => name !== 'null');
  if (shape.sameAs) return type === 'array' ? [] : {};

  const chosen = shape.choices
    .filter((choice) => choice.isAlternative)
    .flatMap(({ options }) => options.find((option) => !option.shape.sameAs) ?? [])
    .map((option) => sampleOf(option.shape));
  if (type === 'array') return chosen.find(Array.isArray) ?? sampleArray(shape);
  if (type === 'object' || isObject(chosen[0]))
    return Object.assign(sampleObject(shape), ...chosen.filter(isObject));
  if (chosen[0] != null) return chosen[0];
  if (!type) return null;
  const limits = scalarKeywords
    .map((key) => [key, keyword(shape.parts, key)])
    .filter(([, value]) => value !== undefined);
  const minLength = Math.min(Number(keyword(shape.parts, 'minLength') ?? 0), longestMadeUp);
  return sample({ type, ...Object.fromEntries(limits), minLength }, { quiet: true });
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function statedExample({ parts, values }: Shape): unknown {
  const examples = parts.all.toReversed().flatMap((part) => [part.example, part.examples?.[0]]);
  const allowed = values?.map(({ value }) => value);
  return [...examples, keyword(parts, 'default'), allowed?.[0]].find(
    (value) => value !== undefined && (allowed?.includes(value) ?? true),
  );
}

function sampleObject({ fields }: Shape): Record<string, unknown> {
  const isWorthShowing = (shape: Shape): boolean =>
    !shape.sameAs && !shape.deprecated && !shape.parts.isNever;
  return Object.fromEntries(
    fields
      .filter(
        ({ kind, required, shape }) => kind === 'property' && (required || isWorthShowing(shape)),
      )
      .map(({ name, shape }) => [name, sampleOf(shape)]),
  );
}

function sampleArray({ parts, fields, items }: Shape): unknown[] {
  const places = fields
    .filter(({ kind }) => kind === 'position')
    .map(({ shape }) => sampleOf(shape));
  if (places.length > 0 || !items || items.sameAs) return places;
  const item = sampleOf(items);
  // Nested arrays would multiply their lengths, so only scalars are repeated.
  const fewest =
    typeof item === 'object' ? 1 : Math.max(1, ...(every(parts, 'minItems') as number[]));
  return Array.from({ length: Math.min(fewest, 20) }, () => item);
}
