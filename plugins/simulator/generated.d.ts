declare module '@generated/simulator/default/createSimulator' {
  import type { Simulator, SimulatorOptions } from '@portal/core/simulator/Simulator';

  /** Changes with the contracts and the simulation. A state that was saved under another is void. */
  export const stamp: string;
  export function createSimulator(options?: Partial<SimulatorOptions>): Simulator;
}
