import { isRecord } from '../contract/json';
import type { Webhooks } from '../simulation';
import type { EmittedEvent } from '../state';

/** Signs an event where nobody has given a secret. */
export const sampleSecret = 'your-api-secret';

/** The headers of CloudEvents' binary mode. */
export function cloudEventHeaders(event: EmittedEvent, source: string): Record<string, string> {
  const { eventTime } = isRecord(event.payload) ? event.payload : {};
  return {
    'ce-specversion': '1.0',
    'ce-id': event.id,
    'ce-time': typeof eventTime === 'string' ? eventTime : new Date(event.at).toISOString(),
    'ce-source': source,
    'ce-type': `${source}.${encodeURI(event.name)}`,
  };
}

/** How events go out where no simulation says. No endpoint can be registered through the API. */
export const plainWebhooks: Webhooks<unknown> = {
  policy: () => ({
    signatureHeader: 'x-hmac-signature-sha-256',
    timeoutSeconds: 10,
    retries: 3,
    retrySeconds: 30,
  }),
  subscribers: () => [],
  envelope: (_context, event) => ({
    payload: event.payload,
    headers: cloudEventHeaders(event, 'com.example'),
    secret: sampleSecret,
  }),
};
