import { filesOf, variablesOf, type SampleRequest } from '../../core/openapi/requests/request';
import { fetchHeaders, toFetch } from '../../core/openapi/requests/toFetch';
import { carriedCredentials, withCarried, type Carried } from '../../core/run/carry';
import { compose, type Composed, type Draft } from '../../core/run/draft';
import { carriedInto } from '../../core/run/guide';
import { idsInto } from '../../core/run/madeIds';
import { isSecretPlace, splitSecrets, type Secret } from '../../core/run/secrets';
import { withFallbacks } from '../../core/run/writeSample';
import { contractKey, type Sample } from './frames';
import { simulatorOrigin } from './simulators';
import { keepOutOfStorage, visit, type Visit } from './visit';

export interface Prepared extends Composed {
  draft: Draft;
  /** The credentials to send, by the name of the sample's variable. */
  variables: Record<string, string>;
  /** Those that the reader typed into the request's own fields. */
  secrets: Secret[];
  /** The request as the page may show it, without them. */
  shown: SampleRequest;
  /** Whether that differs from the sample that was built. */
  isChanged: boolean;
}

export type Values = Pick<
  Visit,
  'drafts' | 'typed' | 'inputs' | 'done' | 'made' | 'credentials' | 'target'
>;

/** The files that the reader chose, by the sample's key and the file's name in it. */
export const chosenFiles = new Map<string, File | undefined>();

/** The values from elsewhere that a sample takes, and those of them that the page may show. */
export function carriedBy(sample: Sample, values: Values): { all: Carried[]; shown: Carried[] } {
  const { runnable, step } = sample;
  const all = step
    ? carriedInto(step, values)
    : idsInto(runnable, values.made[contractKey(sample)] ?? {});
  // A simulator's tokens are made up, and open nothing.
  const isLive = values.target === 'live';
  return { all, shown: all.filter((one) => !(isLive && isSecretPlace(runnable, one))) };
}

/** A sample's request with the reader's edits and the values from elsewhere. */
export function prepare(sample: Sample, values: Values): Prepared {
  const { key, runnable } = sample;
  const carried = carriedBy(sample, values);
  const draft = withCarried(runnable, values.typed[key] ?? values.drafts[key] ?? {}, carried.all);
  const composed = compose(runnable, draft);
  const tokens = carriedCredentials(carried.all);
  const variables = variablesOf(composed.request).map(({ variable }) => [
    variable,
    values.credentials[variable] || (tokens[variable] ?? ''),
  ]);

  const { harmless, secrets } = splitSecrets(runnable, draft);
  const shown = compose(runnable, withCarried(runnable, harmless, carried.shown)).request;
  const shownTokens = carriedCredentials(carried.shown);
  return {
    ...composed,
    draft,
    variables: Object.fromEntries(variables),
    secrets: secrets.filter(({ value }) => !carried.all.some((one) => one.value === value)),
    shown: withFallbacks(shown, shownTokens),
    isChanged: Object.keys({ ...draft, ...shownTokens }).length > 0,
  };
}

/** Prepares a request that is about to leave, after which a simulator may repeat what it holds. */
export function prepareToSend(sample: Sample): Prepared {
  const prepared = prepare(sample, visit);
  const typed = Object.keys(prepared.variables)
    .map((name) => ({ name, value: visit.credentials[name] ?? '' }))
    .filter(({ value }) => value !== '');
  keepOutOfStorage([...prepared.secrets, ...typed], sample.runnable);
  return prepared;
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
