import type { Records } from 'provider-docs/simulator';
import type { Call, Context } from '../world';
import { found, invalidField, wrongState } from './refusals';

interface Endpoint {
  _id: string;
  apiVersion: string;
  url: string;
  eventTypes: string[];
  /** Null hides the example's. */
  secretId?: string | null;
}

const mostEndpoints = 20;

export const endpointsOf = ({ records }: Context): Records<Endpoint> =>
  records('webhooks/endpoints');

/** Plain HTTP is taken too, so that a receiver on the reader's machine needs no certificate. */
function save(call: Call<unknown, Endpoint>, apiVersion: string): unknown {
  const { url, secretId = null } = call.body;
  if (!isAddress(url))
    throw invalidField('url', 'format', 'must be an HTTPS address with a valid host and port');
  if (secretId !== null && !call.records('secrets').get(secretId))
    throw invalidField('secretId', 'enum', 'must be the id of one of your secrets');
  call.warnIfUnreachable(url);
  return call.next({ apiVersion, secretId });
}

function isAddress(url: string): boolean {
  try {
    return /^https?:$/.test(new URL(url).protocol);
  } catch {
    return false;
  }
}

function createWebhookEndpoint(call: Call<unknown, Endpoint>): unknown {
  // Only the simulator can make an endpoint of the past, with which to rehearse the move to v2.
  const apiVersion = call.headers.get('x-simulator-version') ?? 'v2';
  if (!/^v[12]$/.test(apiVersion)) throw wrongState('x-simulator-version must be v1 or v2.');
  if (endpointsOf(call).list().length >= mostEndpoints)
    throw wrongState(`There are ${mostEndpoints} endpoints already. Delete one first.`);
  return save(call, apiVersion);
}

function updateWebhookEndpoint(call: Call<{ _id: string }, Endpoint>): unknown {
  const { _id } = call.parameters;
  return save(call, found(endpointsOf(call).get(_id), 'endpoint', _id).apiVersion);
}

/** The inferred resource lists and deletes them. */
export const endpointHandlers = { createWebhookEndpoint, updateWebhookEndpoint };
