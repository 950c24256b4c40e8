import { stringifyJson } from '../openapi/contract/json';
import { carriedValue, type StepData } from '../openapi/workflows/carried';
import { valueIn, type Carried } from './carry';
import type { Draft } from './draft';
import type { Runnable } from './runnable';
import { isPlain } from './writeSample';

/** The one set of values of each guide. Both maps go by `keyIn`. */
export interface Guides {
  /** The inputs that differ from their defaults, and the sample in which each was typed. */
  inputs: Record<string, { value: unknown; typedIn: string }>;
  /** The last success of each step. */
  done: Record<string, Done>;
}

interface Done {
  outputs: Record<string, unknown>;
  /** The inputs that it and the steps behind it had, as JSON. */
  basis: Record<string, string>;
  /** False if a step that it needs had not run. */
  isSound: boolean;
}

/** A step as a page shows it. */
export interface PageStep extends StepData {
  isWrite: boolean;
}

const keyIn = ({ workflow }: StepData, name: string): string => `${workflow} ${name}`;

export function carriedInto(step: StepData, { inputs, done }: Guides): Carried[] {
  return [
    ...step.inputs.map((used) => ({ ...used, value: inputs[keyIn(step, used.input)]?.value })),
    ...step.takes.map((taken) => ({
      ...taken,
      value: carriedValue(taken, (name, output) => done[keyIn(step, name)]?.outputs[output]),
    })),
  ];
}

/** The inputs once the reader has changed one step's draft into another. */
export function withTypedInputs(
  { inputs }: Guides,
  { key: typedIn, runnable, step }: { key: string; runnable: Runnable; step: StepData },
  [before, after]: [Draft, Draft],
): Guides['inputs'] {
  const all = new Map(Object.entries(inputs));
  for (const used of step.inputs) {
    const value = valueIn(runnable, after, used);
    const isSame = (other: unknown): boolean => stringifyJson(value) === stringifyJson(other);
    if (value === undefined || isSame(valueIn(runnable, before, used))) continue;
    if (isSame(used.example)) all.delete(keyIn(step, used.input));
    else all.set(keyIn(step, used.input), { value, typedIn });
  }
  return Object.fromEntries(all);
}

/** Those whose outputs it takes. One that finds its data by an input also needs each earlier write. */
function needsOf(step: StepData, page: PageStep[]): PageStep[] {
  const own = page.filter(({ workflow }) => workflow === step.workflow);
  const position = own.findIndex((one) => one.step === step.step);
  return own.filter(
    (one, index) =>
      step.takes.some((taken) => taken.step === one.step) ||
      (index < position && one.isWrite && step.inputs.length > 0),
  );
}

/** The first step of the page that has to run before this one is about the reader's own data. */
export function missingBefore(
  step: StepData,
  page: PageStep[],
  guides: Guides,
): string | undefined {
  const missing = needsOf(step, page).find((needed) => {
    const done = guides.done[keyIn(step, needed.step)];
    const taken = step.takes.filter((one) => one.step === needed.step);
    return !(
      done?.isSound &&
      taken.every(({ output }) => output in done.outputs) &&
      Object.entries(done.basis).every(([key, json]) => json === inputOf(guides, key))
    );
  });
  return missing && (missingBefore(missing, page, guides) ?? missing.step);
}

const inputOf = ({ inputs }: Guides, key: string): string => stringifyJson(inputs[key]?.value);

/** The record of a step's success, given the guide as it was when the request left. */
export function succeeded(
  step: StepData,
  page: PageStep[],
  guides: Guides,
  outputs: Done['outputs'],
): Guides['done'] {
  const own = step.inputs.map(({ input }) => keyIn(step, input));
  const basis = Object.assign(
    Object.fromEntries(own.map((key) => [key, inputOf(guides, key)])),
    ...needsOf(step, page).map((needed) => guides.done[keyIn(step, needed.step)]?.basis),
  );
  const isSound = missingBefore(step, page, guides) === undefined;
  return { [keyIn(step, step.step)]: { outputs, basis, isSound } };
}

/** A shorter example could be an ordinary word of a sample. */
const isTelling = (example: string): boolean => example.length >= 6 && /[\d_@-]/.test(example);

/** The reader's values by the examples that they replace in a guide's text and other samples. */
export function ownValues(carried: Carried[]): Map<string, string> {
  const pairs = carried.flatMap(({ example, value }): [string, string][] =>
    typeof example === 'string' && typeof value === 'string' ? [[example, value]] : [],
  );
  return new Map(pairs.filter(([example, value]) => isTelling(example) && isPlain(value)));
}
