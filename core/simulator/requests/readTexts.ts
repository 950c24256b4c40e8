import type { Schema } from '../../openapi/contract/types';
import { slimGraphOf } from '../contract/schemaParts';
import type { SlimContract } from '../contract/types';
import { within, type Complaint, type Where } from './checkSchema';
import { review, type Review } from './review';
import { ValueReader } from './ValueReader';

/** Reads a value that came as text, and reviews it. */
export function readTexts<Value>(
  contract: SlimContract,
  schema: Schema,
  at: Where,
  read: (reader: ValueReader) => Value,
): Review & { value: Value } {
  function attempt(prefers: 'type' | 'text'): Review & { value: Value } {
    const reader = new ValueReader(slimGraphOf(contract), prefers);
    const value = read(reader);
    const { complaints, unknown } = review(contract, schema, value, at);
    const unread = new Set(reader.unread.map((path) => within(at, path).path));
    const isRead = ({ path, params }: Complaint): boolean =>
      !unread.has(path) || 'likely' in params;
    return { value, complaints: complaints.filter(isRead), unknown };
  }
  const typed = attempt('type');
  if (typed.complaints.length === 0) return typed;
  // One option of a choice may want a number where another wants the same field as text.
  const asText = attempt('text');
  return asText.complaints.length === 0 ? asText : typed;
}
