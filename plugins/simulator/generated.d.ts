declare module '@generated/simulator/default/createSimulator' {
  import type { Simulator, SimulatorOptions } from '@portal/core/simulator/Simulator';

  /** Changes with the contracts and the simulation. A state that was saved under another is void. */
  export const stamp: string;
  /** Whether moving the clock makes things happen, events can fire, and a test user can sign in. */
  export const abilities: { clock: boolean; events: boolean; signIn: boolean };
  export function createSimulator(options?: Partial<SimulatorOptions>): Simulator;
}
