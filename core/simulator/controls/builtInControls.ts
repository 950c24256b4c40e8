import { listRecords } from '../../resources/engine/store';
import { controlsProduct } from '../contract/types';
import type { ReceivedRequest } from '../published.mjs';
import type { Call } from '../simulation';
import type { Fault } from '../state';
import type { Timeline } from '../time/Timeline';
import { exampleEvent, type EventChoice } from './exampleEvent';
import { checkFault } from './faults';
import { saveState, type SavedState } from './savedState';

/** What the controls may do to a simulator. */
export interface Controlled {
  /** Another one after a reset. */
  timeline: () => Timeline;
  requests: () => ReceivedRequest[];
  /** Without a saved state, it starts afresh. */
  restart: (saved?: SavedState) => void;
}

type Sent<Body> = Call<unknown, unknown, Body>;
type Control = (simulator: Controlled, call: Call<unknown, never, never>) => unknown;

const readSimulatorClock = ({ timeline }: Controlled): object => ({
  now: new Date(timeline().now()).toISOString(),
});

const listSimulatorFaults = ({ timeline }: Controlled): object => ({
  faults: timeline().state.faults,
});

/** The controls that need no simulation, by operation id. */
export const builtInControls: Record<string, Control> = {
  readSimulatorClock,
  async advanceSimulatorClock(simulator, { body }: Sent<{ advanceSeconds: number }>) {
    await simulator.timeline().advance(body.advanceSeconds);
    return readSimulatorClock(simulator);
  },
  resetSimulator(simulator) {
    simulator.restart();
    return readSimulatorClock(simulator);
  },

  listSimulatorEvents: ({ timeline }) => ({ events: timeline().state.events }),
  async sendExampleEvent(simulator, { body, contracts, now }: Sent<EventChoice>) {
    const timeline = simulator.timeline();
    const payload = exampleEvent(contracts, body);
    const { name, id = timeline.eventId(), secret } = body;
    const earlier = new Set(timeline.state.events.map(({ delivery }) => delivery));
    timeline.outbox.add({ id, name, at: now, secret, payload });
    await timeline.advance(0);
    const { events } = timeline.state;
    return { events: events.filter((event) => event.id === id && !earlier.has(event.delivery)) };
  },

  listSimulatorFaults,
  addSimulatorFault(simulator, { body, contracts }: Sent<Partial<Fault>>) {
    const fault = { times: 1, ...body };
    checkFault(fault, contracts);
    simulator.timeline().state.faults.push(fault);
    return listSimulatorFaults(simulator);
  },
  clearSimulatorFaults(simulator) {
    simulator.timeline().state.faults = [];
    return listSimulatorFaults(simulator);
  },

  listSimulatorRequests: ({ requests }) => ({ requests: requests() }),
  listSimulatorRecords: ({ timeline }, { contracts }: Sent<unknown>) => ({
    records: contracts
      .filter(({ product }) => product !== controlsProduct)
      .flatMap((contract) => {
        const { product, version } = contract;
        const records = listRecords(timeline().storeOf(contract));
        return records.map((record) => ({ product, version, ...record }));
      }),
  }),

  saveSimulatorState: ({ timeline }) => saveState(timeline()),
  loadSimulatorState(simulator, { body }: Sent<SavedState>) {
    simulator.restart(body);
    return readSimulatorClock(simulator);
  },
};
