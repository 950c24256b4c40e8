import { didYouMean } from '../../problems/nearest';
import { Refusal } from '../answers/Refusal';
import type { SlimContract } from '../contract/types';
import type { Call } from '../simulation';
import type { Timeline } from '../time/Timeline';

interface EventChoice {
  name: string;
  example?: string;
  product?: string;
}

type Control = (call: Call<unknown, never, never>) => unknown;

export const controlsProduct = 'simulator';

/** The controls that need no simulation, by operation id. */
export function builtInControls(timeline: Timeline, reset: () => Timeline): Map<string, Control> {
  const clockOf = (one: Timeline): object => ({ now: new Date(one.now()).toISOString() });
  return new Map(
    Object.entries({
      readSimulatorClock: () => clockOf(timeline),
      resetSimulator: () => clockOf(reset()),
      listSimulatorEvents: () => ({ events: timeline.state.events }),
      advanceSimulatorClock: async ({
        body,
      }: Call<unknown, unknown, { advanceSeconds: number }>) => {
        await timeline.advance(body.advanceSeconds);
        return clockOf(timeline);
      },
      sendExampleEvent: async ({ body, contracts, emit }: Call<unknown, unknown, EventChoice>) => {
        emit(body.name, exampleEvent(contracts, body));
        const id = timeline.state.deliveries.at(-1)?.event.id;
        await timeline.advance(0);
        return { events: timeline.state.events.filter((event) => event.id === id) };
      },
    }),
  );
}

function exampleEvent(contracts: SlimContract[], { name, example, product }: EventChoice): unknown {
  const events = contracts
    .filter((contract) => contract.product === (product ?? contract.product))
    .flatMap((contract) => contract.events);
  const examples = events.filter((event) => event.name === name).flatMap((one) => one.examples);
  const found = examples.find((one) => one.name === (example ?? one.name));
  if (found) return JSON.parse(found.text);
  const [what, wanted, names] =
    example && examples.length > 0
      ? ['example', example, examples.flatMap((one) => one.name ?? [])]
      : ['event', name, events.map((one) => one.name)];
  throw new Refusal(404, 'not-found', `No ${what} is "${wanted}".${didYouMean(wanted, names)}`);
}
