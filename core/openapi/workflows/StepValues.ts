import { isObject, stringifyJson } from '../contract/json';
import { asText } from '../requests/styles';
import {
  fillTemplate,
  pointerOf,
  valueAt,
  type Taken,
  type Template,
  type UsedInput,
} from './carried';
import { exampleOfInput, exampleOfOutput, type Target } from './examples';
import { Embedding, Input, Output } from './expressions';
import type { Positions } from './Positions';

/** Finds the values that one step's sample shows, and notes which of them Run will replace. */
export class StepValues {
  readonly takes: Taken[] = [];
  readonly inputs: UsedInput[] = [];

  constructor(private readonly positions: Positions) {}

  /** `value` is what `Expressions` has read. Each field of a body is a place of its own. */
  place(value: unknown, at: Target): unknown {
    const { name, in: where, schema } = at;
    const inner = (child: unknown, key: string | number): unknown =>
      this.place(child, {
        ...within(at, String(key), value),
        in: where,
        name: name + pointerOf([String(key)]),
      });
    if (where === 'body' && Array.isArray(value)) return value.map(inner);
    if (where === 'body' && isPlainObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, inner(one, key)]));
    // In a JSON text, even a number or a list has to be written as "{$inputs.x}".
    const isNoText = schema.types.length > 0 && !schema.types.includes('string');
    if (value instanceof Embedding && value.pieces.length === 1 && isNoText)
      return this.place(value.pieces[0], at);

    const template = this.templateOf(value, at);
    const example = where === 'credential' ? undefined : fillTemplate(template, () => undefined);
    if (value instanceof Input && !value.pointer && where !== 'credential')
      this.inputs.push({ input: value.name, in: where, name, example });
    const isWhole = value instanceof Output && !value.pointer;
    for (const { step, output } of template.filter((piece) => typeof piece !== 'string'))
      this.takes.push({ step, output, in: where, name, example, ...(!isWhole && { template }) });
    return example;
  }

  private templateOf(value: unknown, at: Target, isInText = false): Template {
    const written = (known: unknown): Template => [
      isInText ? stringifyJson(asText(known)).slice(1, -1) : stringifyJson(known),
    ];
    const joined = (open: string, items: Template[], close: string): Template => [
      open,
      ...items.flatMap((item, index) => (index > 0 ? [',', ...item] : item)),
      close,
    ];
    if (value instanceof Output) {
      const { from, given, pointer } = value;
      const example =
        at.in === 'credential'
          ? undefined
          : ((isInText || at.in === 'body' ? undefined : at.example) ??
            exampleOfOutput(value, this.positions.operationOf(from.step), at));
      return [
        { step: this.positions.nameOf(from), output: given.output, pointer, example, isInText },
      ];
    }
    if (value instanceof Input) return written(exampleOfInput(value, isInText ? undefined : at));
    if (value instanceof Embedding) {
      const [only, other] = value.pieces;
      const isOneInput = only instanceof Input && other === undefined;
      const pieces = isOneInput ? [asText(exampleOfInput(only, at))] : value.pieces;
      const text = pieces.flatMap((piece) => this.templateOf(piece, at, true));
      return isInText ? text : ['"', ...text, '"'];
    }
    const inner = (child: unknown, key: string | number): Template =>
      this.templateOf(child, { ...at, ...within(at, String(key), value) });
    if (!Array.isArray(value) && !isPlainObject(value)) return written(value);
    const whole = Array.isArray(value)
      ? joined('[', value.map(inner), ']')
      : joined(
          '{',
          Object.entries(value).map(([key, one]) => [`${stringifyJson(key)}:`, ...inner(one, key)]),
          '}',
        );
    return isInText ? written(fillTemplate(whole, () => undefined)) : whole;
  }
}

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  isObject(value) && ![Output, Input, Embedding].some((kind) => value instanceof kind);

function within(
  { schema, example }: Target,
  key: string,
  whole: unknown,
): Pick<Target, 'schema' | 'example'> {
  const narrowed = schema.narrowedTo(whole);
  return {
    schema: Array.isArray(whole) ? narrowed.item(Number(key)) : narrowed.property(key),
    example: valueAt(example, pointerOf([key])),
  };
}
