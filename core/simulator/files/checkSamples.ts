import { listEntries, type Entry } from '../../openapi/contract/listEntries';
import type { Contract } from '../../openapi/contract/types';
import { buildRequest } from '../../openapi/requests/buildRequest';
import { isJson, listExamples, preferredMedia } from '../../openapi/requests/listExamples';
import { filesOf, type SampleRequest } from '../../openapi/requests/request';
import { toFetch, whyFetchRefuses } from '../../openapi/requests/toFetch';
import { problemsOf } from '../../openapi/schema/checkValue';
import { currentVersion } from '../../products/scope';
import { layerHeader, messageHeader } from '../answers/layer';
import { parseOrUndefined } from '../contract/json';
import { Simulator } from '../Simulator';
import type { Sources } from './readSources';

export interface Findings {
  /** Handlers that fail, or whose answers do not fit the contract. These stop a build. */
  errors: string[];
  /** Samples and steps that a reader could not run. */
  warnings: string[];
}

const origin = 'https://simulator.example.com';

export const freshSimulator = (sources: Sources): Simulator =>
  new Simulator({ ...sources, origin, seed: 0, rateLimit: false });

/** As Run sends it, with a made-up file for each that the reader would choose. */
export function requestOf(sample: SampleRequest, variables?: Record<string, string>): Request {
  const files = Object.fromEntries(
    filesOf(sample).map((name) => [name, 'The contents of a file.']),
  );
  return toFetch(sample, { baseUrl: origin, files, variables });
}

export function outcomeOf({ status, headers }: Response): string {
  return `${status}. ${headers.get(messageHeader) ?? ''}`.trim();
}

const hasSuccess = ({ responses }: Entry): boolean =>
  responses.some(([status]) => !/^[145]/.test(status));

/** Runs each sample of each version's reference on a fresh simulator. */
export async function checkSamples(sources: Sources): Promise<Findings> {
  const findings: Findings = { errors: [], warnings: [] };
  for (const { product, version, contract } of sources.whole) {
    const api = version === currentVersion ? product : `${product} ${version}`;
    for (const entry of listEntries(contract, 'operation')) {
      const id = entry.operationId ?? entry.anchor;
      const examples = Object.keys(preferredMedia(entry.body)?.[1].examples ?? {});
      for (const example of examples.length > 1 ? examples : [undefined]) {
        const sample = buildRequest(contract, entry, { example });
        if (whyFetchRefuses(sample)) continue;
        const response = await freshSimulator(sources).fetch(requestOf(sample), {
          product,
          version,
          operationId: id,
        });
        const layer = response.headers.get(layerHeader);
        const handler = `The handler "${id}" in simulation/`;
        const hasHandler = [id, `${product}:${id}`].some(
          (one) => sources.simulation?.handlers[one],
        );
        if (response.status === 500 && layer === 'simulator' && hasHandler) {
          findings.errors.push(
            `${handler} answers the sample of ${api} with ${outcomeOf(response)}`,
          );
        } else if (response.status >= 400 && (layer !== 'handler' || hasSuccess(entry))) {
          const name = `${entry.httpMethod} ${entry.name}${example ? ` (${example})` : ''}`;
          findings.warnings.push(
            `${api}: Run on the sample of ${name} gives ${outcomeOf(response)}`,
          );
        } else if (layer === 'handler') {
          const misfits = (await misfitsOf(contract, entry, response)).join(' ');
          if (misfits)
            findings.errors.push(`${handler} does not answer as ${api} says: ${misfits}`);
        }
      }
    }
  }
  return { errors: [...new Set(findings.errors)], warnings: findings.warnings };
}

async function misfitsOf(contract: Contract, entry: Entry, response: Response): Promise<string[]> {
  const bodies = new Map(entry.responses.map(([status, body]) => [status.toUpperCase(), body]));
  const status = String(response.status);
  const described = bodies.get(status) ?? bodies.get(`${status[0]}XX`) ?? bodies.get('DEFAULT');
  const isUnsaid = bodies.size === 0 || (status === '200' && !hasSuccess(entry));
  if (!described) return isUnsaid ? [] : [`it has no status ${status}.`];
  const [type = '', media] = preferredMedia(described) ?? [];
  if (!media || !isJson(type) || !isJson(response.headers.get('content-type') ?? '')) return [];
  const judge = (value: unknown): string[] =>
    problemsOf(value, { contract, schema: media.schema, direction: 'response', name: 'body' });
  const misfits = judge(parseOrUndefined(await response.text()));
  if (misfits.length === 0) return [];
  // What the contract's own example gets wrong is not the handler's doing.
  const given = listExamples(contract, media, 'response').flatMap(({ value }) => judge(value));
  return misfits.filter((misfit) => !given.includes(misfit));
}
