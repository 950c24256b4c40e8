import { withCarried } from '../../core/run/carry';
import type { Draft } from '../../core/run/draft';
import { withTypedInputs } from '../../core/run/guide';
import { isSecretPlace, splitSecrets } from '../../core/run/secrets';
import type { Sample } from './frames';
import { carriedBy, chosenFiles, prepare } from './prepare';
import { change, visit } from './visit';

/** Changes a sample's request. A guide's input changes for all of its steps. */
export function edit(sample: Sample, changes: Draft): void {
  const { key, runnable, step } = sample;
  const before = prepare(sample, visit).draft;
  const after = { ...before, ...changes };
  const shared = step && {
    ...step,
    inputs: step.inputs.filter((one) => !isSecretPlace(runnable, one)),
  };
  const inputs = shared
    ? withTypedInputs(visit, { key, runnable, step: shared }, [before, after])
    : visit.inputs;
  const draft = withCarried(runnable, after, carriedBy(sample, { ...visit, inputs }).all);
  change({
    inputs,
    typed: { ...visit.typed, [key]: draft },
    drafts: { ...visit.drafts, [key]: splitSecrets(runnable, draft).harmless },
  });
}

function without<Value>(
  all: Record<string, Value>,
  isGone: (name: string, value: Value) => boolean,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(all).filter((entry) => !isGone(...entry)));
}

/** Takes back all that the sample's editor can change: values, files and credentials. */
export function undoEdits(sample: Sample): void {
  const { key } = sample;
  for (const name of chosenFiles.keys()) if (name.startsWith(`${key} `)) chosenFiles.delete(name);
  const { variables } = prepare(sample, visit);
  change({
    typed: without(visit.typed, (name) => name === key),
    drafts: without(visit.drafts, (name) => name === key),
    inputs: without(visit.inputs, (_, { typedIn }) => typedIn === key),
    credentials: without(visit.credentials, (name) => name in variables),
  });
}
