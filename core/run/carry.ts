import { stringifyJson } from '../openapi/contract/json';
import { withValueAt, type StepData, type Taken } from '../openapi/workflows/carried';
import { fieldKey, jsonIn, type Draft } from './draft';
import type { Runnable } from './runnable';

/** What each step's last successful answer gave, by `stepKey`. */
export type Outputs = Record<string, Record<string, unknown>>;

export interface Carried extends Taken {
  /** Undefined until the earlier step has run. */
  value: unknown;
}

export const stepKey = (workflow: string, step: string): string => `${workflow} ${step}`;

export function carriedInto(step: StepData | undefined, outputs: Outputs): Carried[] {
  if (!step) return [];
  return step.takes.map((taken) => ({
    ...taken,
    value: outputs[stepKey(step.workflow, taken.step)]?.[taken.output],
  }));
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
