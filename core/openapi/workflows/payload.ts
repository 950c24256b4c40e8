import { InputError } from '../../problems/InputError';
import { pick } from '../contract/findEntry';
import { parseJson, stringifyJson } from '../contract/json';
import type { Entry } from '../contract/listEntries';
import { essenceOf, kindOf } from '../requests/mediaTypes';
import { keysOf } from './carried';
import { embedded } from './expressions';
import { isPlainObject } from './StepValues';

/** The operation's own name for the media type that a step asks for. */
export function mediaTypeOf({ body }: Entry, contentType: string): string {
  const types = new Map(Object.keys(body?.content ?? {}).map((type) => [essenceOf(type), type]));
  const wanted = essenceOf(contentType);
  const range = types.get(wanted.replace(/\/.*/, '/*')) ?? types.get('*/*');
  return types.get(wanted) ?? range ?? pick(types, wanted, 'media type', "the operation's body");
}

/** A payload may be a text with expressions in it. Where that text is JSON, this gives its data. */
export function dataOf(payload: unknown, mediaType: string): unknown {
  if (typeof payload !== 'string' || !/^\s*[[{]/.test(payload)) return payload;
  const quoted = payload.replace(
    new RegExp(`"(?:[^"\\\\]|\\\\.)*"|${embedded.source}`, 'g'),
    (found, expression?: string) => (expression ? stringifyJson(expression) : found),
  );
  try {
    return ['json', 'form', 'multipart'].includes(kindOf(mediaType)) ? parseJson(quoted) : payload;
  } catch (error) {
    throw new InputError(`the payload is not valid JSON: ${(error as Error).message}`);
  }
}

/** A copy with a value at a replacement's target, which need not exist yet. */
export function withReplacement(payload: unknown, target: string, value: unknown): unknown {
  const refuse = (): never => {
    throw new InputError(
      `a page cannot apply the replacement of ${target}. It takes a JSON pointer into a payload that the step spells out.`,
    );
  };
  const replace = (node: unknown = {}, [key, ...rest]: string[]): unknown => {
    if (key === undefined) return value;
    if (isPlainObject(node))
      return { ...node, [key]: replace(Object.hasOwn(node, key) ? node[key] : undefined, rest) };
    const index = Array.isArray(node) && (key === '-' ? node.length : Number(key));
    if (!Array.isArray(node) || index === false || !(index <= node.length)) return refuse();
    return node.toSpliced(index, 1, replace(node[index], rest));
  };
  return /^(\/|$)/.test(target) ? replace(payload, keysOf(target)) : refuse();
}
