import { stringifyJson } from '../openapi/contract/json';
import { valueAt, withValueAt, type Taken } from '../openapi/workflows/carried';
import { fieldKey, jsonIn, type Draft } from './draft';
import type { Runnable } from './runnable';

export type Place = Pick<Taken, 'in' | 'name'>;

/** A value from elsewhere, such as an earlier answer, and where it goes in a request. */
export interface Carried extends Place {
  example?: unknown;
  /** Undefined while the reader has none of their own. */
  value: unknown;
}

/** What a draft has at a place. Undefined if it sends nothing there, or cannot be read. */
export function valueIn(
  runnable: Runnable,
  draft: Draft,
  at: Place & { example?: unknown },
): unknown {
  if (at.in === 'body') return valueAt(jsonIn(draft.body ?? runnable.body?.text ?? ''), at.name);
  const index = runnable.entry.parameters.findIndex((one) => fieldKey(one) === fieldKey(at));
  const text = draft.parameters?.[fieldKey(at)] ?? runnable.fields[index]?.text;
  if (!text) return undefined;
  return typeof (at.example ?? '') === 'string' ? text : (jsonIn(text) ?? text);
}

/** Puts in each value that is new since the draft was made, and leaves the reader's other edits. */
export function withCarried(runnable: Runnable, draft: Draft, carried: Carried[]): Draft {
  return carried.reduce((earlier, one): Draft => {
    const key = fieldKey(one);
    const value = one.value ?? one.example;
    const json = stringifyJson(value);
    const before = earlier.carried?.[key] ?? stringifyJson(one.example);
    if (one.in === 'credential' || json === before) return earlier;

    const noted = { ...earlier, carried: { ...earlier.carried, [key]: json } };
    // The text in which it is being typed must stay as it is.
    if (json === stringifyJson(valueIn(runnable, earlier, one))) return noted;
    if (one.in !== 'body') {
      const text = typeof value === 'string' ? value : json;
      return { ...noted, parameters: { ...earlier.parameters, [key]: text } };
    }
    const body = jsonIn(earlier.body ?? runnable.body?.text ?? '');
    if (body === undefined) return earlier;
    return { ...noted, body: stringifyJson(withValueAt(body, one.name, value), 2) };
  }, draft);
}

/** By the name of the sample's variable. */
export function carriedCredentials(carried: Carried[]): Record<string, string> {
  const known = carried.filter((one) => one.in === 'credential' && one.value !== undefined);
  return Object.fromEntries(known.map(({ name, value }) => [name, String(value)]));
}
