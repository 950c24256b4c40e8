/** What answered. `simulator` stands for its own controls and refusals, and for a fault. */
export type Layer = 'handler' | 'resource' | 'example' | 'simulator';

export const layerHeader = 'Simulator-Layer';

/** Carries the cause of a refusal, for which the contract's form of error may have no place. */
export const messageHeader = 'Simulator-Message';

/** Names the record that a request made, as "resource/id". */
export const recordHeader = 'Simulator-Record';

/** A header holds one short line of ASCII. */
export function asHeaderValue(text: string): string {
  return text.replace(/[^ -~]/g, '?').slice(0, 1000);
}
