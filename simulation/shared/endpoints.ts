import type { Call, Endpoint } from '../world';
import { newId } from './ids';
import { byId, invalidField, wrongState } from './refusals';

type Settings = Omit<Endpoint, '_id' | 'apiVersion'>;

const mostEndpoints = 20;

/** Plain HTTP is taken too, so that a receiver on the reader's machine needs no certificate. */
function checkedSettings({ world, body, warnIfUnreachable }: Call<unknown, Settings>): Settings {
  const { url, eventTypes, secretId } = body;
  if (!isAddress(url))
    throw invalidField('url', 'format', 'must be an HTTPS address with a valid host and port');
  if (secretId !== undefined && !world.secrets.some(({ _id }) => _id === secretId)) {
    throw invalidField('secretId', 'enum', 'must be the id of one of your secrets');
  }
  warnIfUnreachable(url);
  return { url, eventTypes, secretId };
}

function isAddress(url: string): boolean {
  try {
    return /^https?:$/.test(new URL(url).protocol);
  } catch {
    return false;
  }
}

function listWebhookEndpoints({ world }: Call): object {
  return { data: { endpoints: world.endpoints } };
}

function createWebhookEndpoint(call: Call<unknown, Settings>): object {
  // Only the simulator can make an endpoint of the past, with which to rehearse the move to v2.
  const apiVersion = call.headers.get('x-simulator-version') ?? 'v2';
  if (!/^v[12]$/.test(apiVersion)) throw wrongState('x-simulator-version must be v1 or v2.');
  const endpoint = { _id: newId(call), apiVersion, ...checkedSettings(call) };
  if (call.world.endpoints.length >= mostEndpoints) {
    throw wrongState(`There are ${mostEndpoints} endpoints already. Delete one first.`);
  }
  call.world.endpoints.push(endpoint);
  return { data: { endpoint } };
}

function updateWebhookEndpoint(call: Call<{ _id: string }, Settings>): Endpoint {
  const endpoint = byId(call.world.endpoints, 'endpoint', call.parameters._id);
  return Object.assign(endpoint, checkedSettings(call));
}

function deleteWebhookEndpoint({ world, parameters }: Call<{ _id: string }>): object {
  const endpoint = byId(world.endpoints, 'endpoint', parameters._id);
  world.endpoints = world.endpoints.filter((one) => one !== endpoint);
  return { success: true };
}

export const endpointHandlers = {
  listWebhookEndpoints,
  createWebhookEndpoint,
  updateWebhookEndpoint,
  deleteWebhookEndpoint,
};
