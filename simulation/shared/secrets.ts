import type { Call, Secret } from '../world';
import { timeText } from './dates';
import { newId } from './ids';
import { byId, wrongState } from './refusals';

const mostSecrets = 10;

function withoutValue({ token, ...secret }: Secret): object {
  return { ...secret, lastFour: token.slice(-4) };
}

function listSecrets({ world }: Call): object {
  return { data: { secrets: world.secrets.map(withoutValue) } };
}

function createSecret(call: Call<unknown, { name: string }>): object {
  const { world, now, body } = call;
  if (world.secrets.length >= mostSecrets) {
    throw wrongState(`There are ${mostSecrets} secrets already. Delete one first.`);
  }
  const token = `simulated-secret-${newId(call)}`;
  const secret = { _id: newId(call), name: body.name, createdAt: timeText(now), token };
  world.secrets.push(secret);
  return { ...withoutValue(secret), token };
}

function deleteSecret({ world, parameters }: Call<{ _id: string }>): object {
  const secret = byId(world.secrets, 'secret', parameters._id);
  const endpoint = world.endpoints.find(({ secretId }) => secretId === secret._id);
  if (endpoint) throw wrongState(`The endpoint ${endpoint._id} still signs with this secret.`);
  if (world.secrets.length === 1) throw wrongState('The last secret cannot be deleted.');
  world.secrets = world.secrets.filter((one) => one !== secret);
  world.deletedSecrets.push(secret.token);
  return { success: true };
}

export const secretHandlers = { listSecrets, createSecret, deleteSecret };
