import { answerFromStore } from '../../resources/engine/answerFromStore';
import type { Store, StoreCall } from '../../resources/types';
import { own } from '../../resources/values';
import { isJsonType, parseOrUndefined } from '../contract/json';
import type { SlimMedia } from '../contract/types';
import type { Caller } from '../simulation';
import { successStatus } from './fromExamples';
import { recordHeader } from './layer';
import { Refusal } from './Refusal';

export interface Asked extends Caller<unknown> {
  parameters: Record<string, unknown>;
  /** JSON, or a form as a plain object. */
  fields: unknown;
  /** As a handler gets it. */
  body: unknown;
  upload?: ArrayBuffer;
  /** What was negotiated for the successful answer. */
  media?: SlimMedia;
}

export interface Remembered {
  status: number;
  body?: unknown;
  download?: Uint8Array;
  headers: Record<string, string>;
}

export function exampleIn(media: SlimMedia | undefined): unknown {
  const text = media?.examples[0]?.text;
  return text === undefined ? undefined : parseOrUndefined(text);
}

export function storeCallOf(asked: Asked, store: Store): StoreCall {
  const { operation, url, parameters, fields: body, upload, now, random, emit } = asked;
  const [example, status] = [exampleIn(asked.media), successStatus(operation)];
  return {
    operationId: operation.id,
    url,
    parameters,
    body,
    upload,
    example,
    status,
    store,
    now,
    random,
    emit,
  };
}

/** The second layer's answer, if the operation belongs to a resource. */
export function answerFromResources(asked: Asked, store: Store): Remembered | undefined {
  const { contract, operation, media } = asked;
  const plan = own(contract.inferred.operations, operation.id);
  if (!plan || (media && !isJsonType(media.type) && !plan.isFile)) return undefined;
  const answer = answerFromStore(contract.inferred, storeCallOf(asked, store));
  if (!answer) return undefined;
  if ('refused' in answer) {
    const { status, reason, message } = answer.refused;
    throw new Refusal(status, reason, message);
  }
  const { status, body, download, made } = answer;
  const headers = Object.entries(answer.headers ?? {}).map(([key, one]) => [
    key.toLowerCase(),
    one,
  ]);
  if (made)
    headers.push([recordHeader, `${encodeURI(made.resource)}/${encodeURIComponent(made.id)}`]);
  return { status, body, download, headers: Object.fromEntries(headers) };
}
