/** Import it with `import()`, so that a page loads it only when the reader runs a request. */
declare module '@generated/simulator/default/createSimulator' {
  import type { Simulator, SimulatorOptions, SimulatorParts } from '@site/core/simulator/Simulator';

  export function createSimulator(
    options?: Omit<SimulatorOptions, keyof SimulatorParts>,
  ): Simulator;
}
