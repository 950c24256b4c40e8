import type { Store } from '../../resources/types';
import { isJsonType } from '../contract/json';
import type { Call, Simulation } from '../simulation';
import {
  answerFromExamples,
  exampleHeaders,
  jsonAnswer,
  responseFor,
  successStatus,
} from './fromExamples';
import { answerFromResources, exampleIn, type Asked } from './fromResources';
import { asHeaderValue, fromLayer, messageHeader, type Answer } from './layer';
import { pageOfItems } from './pageOfItems';
import { Refusal } from './Refusal';

export type Handler = Simulation['handlers'][string];

export interface Layers {
  handler?: Handler;
  intercept?: Simulation['intercept'];
  store: Store;
  whyWithheld?: (url: string) => string | undefined;
  refuse: (refusal: Refusal, isFromHandler: boolean) => Answer;
}

/** The answer of the first layer that has one: a handler, a resource or an example. */
export async function answerCall(asked: Asked, layers: Layers): Promise<Answer> {
  const { handler, store, refuse } = layers;
  const layer = handler ? 'handler' : 'resource';
  try {
    const answer = handler ? await fromHandler(handler, asked, layers) : fromStore(asked, store);
    if (answer) return fromLayer(layer, answer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return fromLayer(layer, refuse(error, layer === 'handler'));
  }
  return fromLayer('example', answerFromExamples(asked.operation, asked.headers));
}

function fromStore(asked: Asked, store: Store): Answer | undefined {
  const answer = answerFromResources(asked, store);
  if (!answer) return undefined;
  const shown = exampleHeaders(responseFor(asked.operation, answer.status));
  const { media } = asked;
  if (answer.download && media) {
    const headers = { ...shown, 'content-type': media.type, ...answer.headers };
    return {
      status: answer.status,
      headers: new Headers(headers),
      body: new Uint8Array(answer.download),
    };
  }
  if (media && !isJsonType(media.type)) return answerFromExamples(asked.operation, asked.headers);
  const body = answer.body ?? exampleIn(asked.media);
  return jsonAnswer(answer.status, body, { ...shown, ...typeOf(asked), ...answer.headers });
}

async function fromHandler(
  handler: Handler,
  asked: Asked,
  { intercept, store, whyWithheld }: Layers,
): Promise<Answer> {
  const headers = typeOf(asked);
  let status = successStatus(asked.operation);
  const call: Call<unknown> = {
    ...asked,
    next(fields) {
      const sent = fields ? { ...asked, fields: { ...Object(asked.fields), ...fields } } : asked;
      const answer = answerFromResources(sent, store);
      status = answer?.status ?? status;
      Object.assign(headers, answer?.headers);
      return answer?.body ?? exampleIn(asked.media);
    },
    page(items, paging) {
      const answer = pageOfItems(asked, items, paging);
      Object.assign(headers, answer.headers);
      return answer.body;
    },
    warnIfUnreachable(url) {
      const cause = whyWithheld?.(url);
      if (cause) headers[messageHeader] = asHeaderValue(`No event will be sent there. ${cause}`);
    },
  };
  const handle = (): unknown => handler(call as Call<unknown, never, never>);
  const result = await (intercept ? intercept(call, handle) : handle());
  if (!(result instanceof Response)) return jsonAnswer(status, result, headers);
  // The headers of `Response.redirect` cannot be changed.
  return { status: result.status, headers: new Headers(result.headers), body: result.body };
}

function typeOf({ media }: Asked): Record<string, string> {
  return media && isJsonType(media.type) ? { 'content-type': media.type } : {};
}
