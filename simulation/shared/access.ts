import { Refusal, type Caller } from 'provider-docs/simulator';
import { contractOf } from '../facts';
import type { Call, Context, Token, User, World } from '../world';

/** Any key and any secret pass, so that no account is needed. A secret that was deleted does not. */
export function authorize(caller: Caller<World>): void {
  const { apiSecret, publicToken } = caller.credentials;
  if (apiSecret && caller.world.deletedSecrets.includes(apiSecret)) {
    throw new Refusal(401, 'bad-credentials', 'This secret was deleted.');
  }
  if (publicToken) workingToken(caller, publicToken);
  if (caller.isRateLimited) countRequest(caller, publicToken ? 'publicToken' : 'apiKey');
}

export function workingToken({ world, now }: Context, value: string): Token {
  const token = world.tokens.find((one) => one.value === value || one.alias === value);
  if (!token) throw new Refusal(401, 'bad-credentials', 'This public token was never created.');
  if (token.isRevoked) throw new Refusal(401, 'expired-token', 'The public token was revoked.');
  if (token.expiresAt <= now)
    throw new Refusal(401, 'expired-token', 'The public token has expired.');
  return token;
}

/** A public token reaches the data of its own user only. */
export function checkOwner(call: Call, owner: string): void {
  const { publicToken } = call.credentials;
  if (publicToken && workingToken(call, publicToken).owner !== owner) {
    throw new Refusal(401, 'not-covered', 'The public token belongs to another user.');
  }
}

export function findUser({ world }: Context, identifier: string): User {
  const user = world.users.find((one) => one.identifier === identifier);
  if (!user) throw new Refusal(400, 'unknown-user', `No user has the identifier ${identifier}.`);
  return user;
}

export function reachUser(call: Call, identifier: string): User {
  checkOwner(call, identifier);
  return findUser(call, identifier);
}

function countRequest(caller: Caller<World>, scheme: string): void {
  const { world, now } = caller;
  const { extensions } = contractOf(caller, 'user-link').credentials[scheme] ?? {};
  const credential = caller.credentials[scheme] ?? '';
  world.usage = world.usage.filter(({ until }) => until > now);
  let usage = world.usage.find((one) => one.credential === credential);
  if (!usage) world.usage.push((usage = { credential, until: now + 60_000, count: 0 }));
  if (++usage.count > Number(extensions?.['x-sandbox-requests-per-minute'])) {
    const seconds = Math.ceil((usage.until - now) / 1000);
    const message = `Too many requests. Try again in ${seconds} seconds, move the clock on, or start the simulator with --no-rate-limit.`;
    throw new Refusal(429, 'rate-limited', message, {
      headers: { 'retry-after': String(seconds) },
    });
  }
}
