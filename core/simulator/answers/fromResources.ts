import { answerFromStore } from '../../resources/engine/answerFromStore';
import type { Store } from '../../resources/types';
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
  return parseOrUndefined(media?.examples[0]?.text ?? '');
}

/** The second layer's answer, if the operation belongs to a resource. */
export function answerFromResources(asked: Asked, store: Store): Remembered | undefined {
  const { contract, operation, media, url, headers, parameters, now, random, emit } = asked;
  const isFile = contract.inferred.operations[operation.id]?.isFile;
  if (media && !isJsonType(media.type) && !isFile) return undefined;
  const answer = answerFromStore(contract.inferred, {
    ...{ url, headers, parameters, store, now, random, emit },
    operationId: operation.id,
    body: asked.fields,
    upload: asked.upload,
    example: exampleIn(media),
    status: successStatus(operation),
  });
  if (!answer) return undefined;
  if ('refused' in answer) {
    const { status, reason, message } = answer.refused;
    throw new Refusal(status, reason, message);
  }
  const { status, body, download, made } = answer;
  const own = Object.entries(answer.headers ?? {}).map(([key, one]) => [key.toLowerCase(), one]);
  if (made) own.push([recordHeader, `${encodeURI(made.resource)}/${encodeURIComponent(made.id)}`]);
  return { status, body, download, headers: Object.fromEntries(own) };
}
