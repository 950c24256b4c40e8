import type { ReceivedRequest } from '../published.mjs';

/** The parts of a Response. Making one and reading it again costs as much as the answer itself. */
export interface Answer {
  status: number;
  headers: Headers;
  body: BodyInit | null;
}

export type Layer = NonNullable<ReceivedRequest['layer']>;

export const layerHeader = 'Simulator-Layer';

export function fromLayer(layer: Layer, answer: Answer): Answer {
  answer.headers.set(layerHeader, layer);
  return answer;
}

/** Carries the cause of a refusal, for which the contract's form of error may have no place. */
export const messageHeader = 'Simulator-Message';

/** Names the record that a request made, as "resource/id". */
export const recordHeader = 'Simulator-Record';

/** A header holds one short line of ASCII. */
export function asHeaderValue(text: string): string {
  return text.replace(/[^ -~]/g, '?').slice(0, 1000);
}
