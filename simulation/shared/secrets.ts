import type { Records, SeedContext } from 'provider-docs/simulator';
import type { Call } from '../world';
import { endpointsOf } from './endpoints';
import { newId } from './ids';
import { found, wrongState } from './refusals';

interface Secret {
  name: string;
  token: string;
  lastFour: string;
}

const mostSecrets = 10;

export const secretsOf = ({ records }: SeedContext): Records<Secret> => records('secrets');

export const withToken = (token: string): Partial<Secret> => ({ token, lastFour: token.slice(-4) });

function createSecret(call: Call): unknown {
  if (secretsOf(call).list().length >= mostSecrets)
    throw wrongState(`There are ${mostSecrets} secrets already. Delete one first.`);
  return call.next(withToken(`simulated-secret-${newId(call)}`));
}

function deleteSecret(call: Call<{ _id: string }>): unknown {
  const { _id } = call.parameters;
  const { token } = found(secretsOf(call).get(_id), 'secret', _id);
  const endpoint = endpointsOf(call)
    .list()
    .find(({ secretId }) => secretId === _id);
  if (endpoint) throw wrongState(`The endpoint ${endpoint._id} still signs with this secret.`);
  if (secretsOf(call).list().length === 1) throw wrongState('The last secret cannot be deleted.');
  call.world.deletedSecrets.push(token);
  return call.next();
}

/** The inferred resource lists them, without their values. */
export const secretHandlers = { createSecret, deleteSecret };
