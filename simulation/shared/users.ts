import { Refusal } from 'provider-docs/simulator';
import { resumeTasks } from '../tasks/lifecycle';
import type { BankAccount, Call, Identity, User, UserData } from '../world';
import { findUser } from './access';
import { cursorSeconds, daySeconds, timeText } from './dates';
import { isConnected } from './events';
import { newId } from './ids';
import { found } from './refusals';

interface TokenRequest extends Pick<UserData, 'cards'> {
  identifier: string;
  accounts?: BankAccount[];
  identity?: Identity;
  tokenLifetime?: number;
}

function createAccessToken(call: Call<unknown, TokenRequest>): object {
  const { world, now, credentials } = call;
  const { identifier, accounts, cards, identity, tokenLifetime = daySeconds } = call.body;
  checkHost(call, call.body);
  if (!world.users.some((user) => user.identifier === identifier)) {
    world.users.push({ _id: newId(call), identifier, createdAt: now, bankAccounts: [], cards: [] });
  }
  store(findUser(call, identifier), { bankAccounts: accounts, cards, identity });
  const value = call.uuid();
  const expiresAt = now + tokenLifetime * 1000;
  world.tokens.push({ value, owner: identifier, expiresAt, secret: credentials.apiSecret });
  return { data: { publicToken: value, expiresAt: timeText(expiresAt) } };
}

function revokeAccessToken({ world, parameters }: Call<{ publicToken: string }>): object {
  const token = world.tokens.find(({ value }) => value === parameters.publicToken);
  found(token, 'public token', parameters.publicToken).isRevoked = true;
  return { success: true };
}

function updateUser(call: Call<unknown, { identifier: string; data: UserData }>): object {
  const { identifier, data } = call.body;
  checkHost(call, data);
  store(findUser(call, identifier), data);
  resumeTasks(call, identifier);
  return { success: true };
}

function listUsers(call: Call): unknown {
  const { world } = call;
  const productsOf = ({ identifier }: User): string[] => {
    const done = world.tasks.filter(
      ({ owner, status, scope, isScheduled }) =>
        owner === identifier && status === 'completed' && scope !== 'pay-link' && !isScheduled,
    );
    return [...new Set(done.map(({ operation }) => operation))];
  };
  const users = world.users.toReversed().map((user) => ({
    _id: user._id,
    identifier: user.identifier,
    connected: isConnected(call, user.identifier),
    products: productsOf(user),
    createdAt: timeText(user.createdAt),
  }));
  return call.page(users, { cursorSeconds });
}

function store(user: User, { bankAccounts, cards, identity }: UserData): void {
  user.bankAccounts = bankAccounts ?? user.bankAccounts;
  user.cards = cards?.map(({ number }) => number.slice(-4)) ?? user.cards;
  user.identity = identity ?? user.identity;
}

/** A local address stands in for both hosts, unless the request says that it means the API's. */
function checkHost({ contract, url, headers }: Call, { cards = [] }: UserData): void {
  const isApiHost =
    headers.get('x-simulator-host') === 'api' ||
    contract.servers.some((server) => new URL(server).host === url.host);
  if (cards.length > 0 && isApiHost) {
    throw new Refusal(400, 'wrong-host', 'Send a request with a card to the card-data host.');
  }
}

export const userHandlers = { createAccessToken, revokeAccessToken, updateUser, listUsers };
