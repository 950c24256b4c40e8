/** What answered. `simulator` stands for its own controls and refusals, and for a fault. */
export type Layer = 'handler' | 'resource' | 'example' | 'simulator';

export const layerHeader = 'Simulator-Layer';

/** Carries the cause of a refusal, for which the contract's form of error may have no place. */
export const messageHeader = 'Simulator-Message';
