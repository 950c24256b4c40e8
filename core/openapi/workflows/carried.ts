import type { SignInRequest } from '../../simulator/controls/signIn';
import { parseJson, stringifyJson } from '../contract/json';

/**
 * What a page knows of a step. `<WorkflowStep>` writes it as JSON, around the request's frame:
 * `<div data-step="…">`.
 */
export interface StepData {
  workflow: string;
  step: string;
  gives: Given[];
  takes: Taken[];
  inputs: UsedInput[];
  /** For a step that stands for the SDK: the body of its sign-in, with example values. */
  signIn?: SignInRequest;
}

/** `name` is a JSON pointer into the answer's body, or the name of one of its headers. */
export interface Given {
  output: string;
  in: 'body' | 'header' | 'status';
  name: string;
}

/**
 * An earlier step's output, and where it goes. `name` is a JSON pointer for the body, the sample's
 * variable for a credential, and otherwise the parameter's name.
 */
export interface Taken {
  step: string;
  output: string;
  in: 'path' | 'query' | 'header' | 'cookie' | 'body' | 'credential';
  name: string;
  /** What the sample shows until that step has run. A credential has none. */
  example?: unknown;
  /** How the whole place is made, unless it is simply the output. */
  template?: Template;
}

/** Pieces that join into a JSON text. */
export type Template = (string | Slot)[];

interface Slot extends Pick<Taken, 'step' | 'output' | 'example'> {
  /** Leads into the output. */
  pointer: string;
  /** It stands inside a string. */
  isInText: boolean;
}

type OutputOf = (step: string, output: string) => unknown;

/** What a place holds after the steps that have run. Undefined if none of those gives to it. */
export function carriedValue({ step, output, template }: Taken, outputOf: OutputOf): unknown {
  if (!template) return outputOf(step, output);
  const hasAny = template.some(
    (one) => typeof one !== 'string' && outputIn(one, outputOf) !== undefined,
  );
  return hasAny ? fillTemplate(template, outputOf) : undefined;
}

export function fillTemplate(template: Template, outputOf: OutputOf): unknown {
  const texts = template.map((piece) => {
    if (typeof piece === 'string') return piece;
    const value = outputIn(piece, outputOf) ?? piece.example;
    const json = stringifyJson(value);
    return piece.isInText
      ? stringifyJson(typeof value === 'string' ? value : json).slice(1, -1)
      : json;
  });
  return parseJson(texts.join(''));
}

const outputIn = ({ step, output, pointer }: Slot, outputOf: OutputOf): unknown =>
  valueAt(outputOf(step, output), pointer);

/** A place whose whole value is one of the workflow's inputs. `example` is the value shown. */
export interface UsedInput extends Pick<Taken, 'in' | 'name' | 'example'> {
  input: string;
}

export function keysOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export const pointerOf = (keys: string[]): string =>
  keys.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

export function valueAt(value: unknown, pointer: string): unknown {
  return keysOf(pointer).reduce<unknown>(
    (node, key) =>
      typeof node === 'object' && node !== null && Object.hasOwn(node, key)
        ? (node as Record<string, unknown>)[key]
        : undefined,
    value,
  );
}

/** A copy with another value at the pointer. If nothing stands there, it is as it was. */
export function withValueAt(whole: unknown, pointer: string, value: unknown): unknown {
  const replace = (node: unknown, [key, ...rest]: string[]): unknown => {
    if (key === undefined) return value;
    if (typeof node !== 'object' || node === null) return node;
    const entries = Object.entries(node).map(([name, child]) => [
      name,
      name === key ? replace(child, rest) : child,
    ]);
    return Array.isArray(node) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
  };
  return replace(whole, keysOf(pointer));
}

/** The outputs that an answer holds, by name. */
export function readOutputs(
  { gives }: Pick<StepData, 'gives'>,
  body: unknown,
  headers = new Headers(),
  status?: number,
): Record<string, unknown> {
  const values = gives.map(({ output, in: place, name }) => [
    output,
    place === 'body' ? valueAt(body, name) : place === 'header' ? headers.get(name) : status,
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined && value !== null));
}
