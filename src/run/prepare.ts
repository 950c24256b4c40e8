import { filesOf, variablesOf, type SampleRequest } from '../../core/openapi/requests/request';
import { fetchHeaders, toFetch } from '../../core/openapi/requests/toFetch';
import { carriedCredentials, carriedInto, withCarried } from '../../core/run/carry';
import { compose, type Composed, type Draft } from '../../core/run/draft';
import type { Sample } from './frames';
import { simulatorOrigin } from './simulators';
import type { Visit } from './visit';

export interface Prepared extends Composed {
  draft: Draft;
  /** The credentials to send, by the name of the sample's variable. */
  variables: Record<string, string>;
  /** Those of them that an earlier step gave. */
  carried: Record<string, string>;
}

/** The files that the reader chose, by the sample's key and the file's name in it. */
export const chosenFiles = new Map<string, File | undefined>();

/** A sample's request with the reader's edits and the values of earlier steps. */
export function prepare(
  { key, runnable, step }: Sample,
  visit: Pick<Visit, 'drafts' | 'outputs' | 'credentials'>,
): Prepared {
  const taken = carriedInto(step, visit.outputs);
  const draft = withCarried(runnable, visit.drafts[key] ?? {}, taken);
  const carried = carriedCredentials(taken);
  const composed = compose(runnable, draft);
  const variables = variablesOf(composed.request).map(({ variable }) => [
    variable,
    visit.credentials[variable] || (carried[variable] ?? ''),
  ]);
  return { ...composed, draft, carried, variables: Object.fromEntries(variables) };
}

export function filesFor(
  key: string,
  request: SampleRequest,
  standIn?: string,
): Record<string, BlobPart | undefined> {
  return Object.fromEntries(
    filesOf(request).map((name) => [name, chosenFiles.get(`${key} ${name}`) ?? standIn]),
  );
}

/** The request for a simulator. One click must be enough, so a file that was not chosen is made up. */
export function simulatedRequest({ key }: Sample, { request, variables }: Prepared): Request {
  const files = filesFor(key, request, 'The contents of a file.');
  const values = { baseUrl: simulatorOrigin(), variables, files };
  // A browser's Request drops Cookie and a few other headers, which the simulator in the page needs.
  return Object.defineProperty(toFetch(request, values), 'headers', {
    value: new Headers(fetchHeaders(request, values)),
  });
}
