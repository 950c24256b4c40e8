import {
  cloudEventHeaders,
  type DeliveryPolicy,
  type SchemaObject,
  type Setting,
  type Webhooks,
} from 'provider-docs/simulator';
import { contractOf, expected } from '../facts';
import { eventInV1 } from '../merchants/version1';
import type { Context, World } from '../world';
import { findUser } from './access';
import { briefly, findCompany } from './companies';
import { timeText } from './dates';
import { endpointsOf } from './endpoints';
import { secretsOf } from './secrets';

interface Payload {
  user?: { identifier: string };
  publicToken?: string;
}

export function isConnected({ world }: Context, owner: string): boolean {
  return world.connections.some((one) => one.owner === owner && one.valid);
}

/** Fires an event about a user, with the fields that all such events share. */
export function announce(
  context: Context,
  eventType: string,
  { owner, companyId }: { owner: string; companyId?: string },
  fields: object,
): void {
  const company = companyId === undefined ? undefined : findCompany(context, companyId);
  const { _id, identifier } = findUser(context, owner);
  context.emit(eventType, {
    eventType,
    eventTime: timeText(context.now),
    user: { _id, identifier, connected: company?.connector && isConnected(context, owner) },
    company: company && briefly(company),
    connector: company?.connector && briefly(company.connector),
    ...fields,
  });
}

function policy(setting: Setting): DeliveryPolicy & { source: string } {
  const headers = contractOf(setting, 'user-link').schemas.DeliveryHeaders as SchemaObject;
  return expected(headers['x-delivery'], 'x-delivery of DeliveryHeaders') as never;
}

function signingSecret(
  context: Context,
  { user, publicToken }: Payload,
  secretId?: string | null,
): string {
  const { world } = context;
  const secrets = secretsOf(context);
  const named = secrets.get(secretId ?? '')?.token;
  const tokens = world.tokens.filter(
    ({ owner, secret = '' }) =>
      owner === user?.identifier && !world.deletedSecrets.includes(secret),
  );
  const token = tokens.find(({ value }) => value === publicToken) ?? tokens.at(-1);
  return named ?? token?.secret ?? expected(secrets.list()[0], 'oldest secret').token;
}

export const webhooks: Webhooks<World> = {
  policy,
  subscribers: (context, { name }) =>
    endpointsOf(context)
      .list()
      .filter(({ eventTypes }) => eventTypes.includes(name))
      .map(({ _id }) => _id),
  envelope(context, event, endpointId) {
    const endpoint = endpointsOf(context).get(endpointId ?? '');
    if (endpointId !== undefined && !endpoint) return undefined;
    const payload = event.payload as Payload;
    return {
      url: endpoint?.url,
      payload: endpoint?.apiVersion === 'v1' ? eventInV1(context, event) : payload,
      secret: signingSecret(context, payload, endpoint?.secretId),
      headers: cloudEventHeaders(event, policy(context).source),
    };
  },
};
