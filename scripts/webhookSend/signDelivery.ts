import { createHmac, randomUUID } from 'node:crypto';
import type { Contract } from '../../core/openapi/contract/types';
import { isObject } from '../../core/openapi/contract/json';
import { sampleOf } from '../../core/openapi/schema/sampleOf';
import type { EventExample } from './findExample';

export interface Delivery {
  headers: Record<string, string>;
  body: Buffer;
}

/** The example as it would be delivered: in CloudEvents binary mode, signed over its exact bytes. */
export function signDelivery(
  { contract, event, example: { value } }: EventExample,
  secret: string,
  id: string = randomUUID(),
): Delivery {
  // Indented, so that a receiver which signs re-serialised JSON fails here and not in production.
  const body = Buffer.from(JSON.stringify(value, null, 2));
  const source = sourceOf(contract);
  return {
    body,
    headers: {
      'content-type': 'application/json',
      'x-hmac-signature-sha-256': createHmac('sha256', secret).update(body).digest('hex'),
      'ce-specversion': '1.0',
      'ce-id': id,
      'ce-time': textAt(value, 'eventTime') ?? new Date().toISOString(),
      'ce-source': source,
      'ce-type': `${source}.${event}`,
    },
  };
}

function sourceOf(contract: Contract): string {
  const schema = contract.document.components?.schemas?.DeliveryHeaders;
  const headers = schema && sampleOf(contract, schema, 'both');
  return textAt(headers, 'ce-source') ?? 'com.example';
}

function textAt(value: unknown, key: string): string | undefined {
  const member = isObject(value) ? value[key] : undefined;
  return typeof member === 'string' ? member : undefined;
}
