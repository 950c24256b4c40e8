import { didYouMean } from '../../problems/nearest';
import { Refusal } from '../answers/Refusal';
import type { SlimContract } from '../contract/types';
import type { Call } from '../simulation';
import type { Timeline } from '../time/Timeline';

interface EventChoice {
  name: string;
  example?: string;
  product?: string;
  version?: string;
  id?: string;
  secret?: string;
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
      sendExampleEvent: async ({ body, contracts, now }: Call<unknown, unknown, EventChoice>) => {
        const { name, id = crypto.randomUUID(), secret } = body;
        timeline.outbox.add({ id, name, at: now, secret, payload: exampleEvent(contracts, body) });
        await timeline.advance(0);
        return { events: timeline.state.events.filter((event) => event.id === id) };
      },
    }),
  );
}

function exampleEvent(contracts: SlimContract[], choice: EventChoice): unknown {
  const { name, example } = choice;
  const ofProduct = narrow(contracts, 'product', choice.product);
  const events = narrow(ofProduct, 'version', choice.version).flatMap((one) => one.events);
  const examples = events.filter((event) => event.name === name).flatMap((one) => one.examples);
  const found = examples.find((one) => one.name === (example ?? one.name));
  if (found) return JSON.parse(found.text);
  const [what, wanted, names] =
    example && examples.length > 0
      ? ['example', example, examples.flatMap((one) => one.name ?? [])]
      : ['event', name, events.map((one) => one.name)];
  throw unknown(what, wanted, names);
}

function narrow(all: SlimContract[], key: 'product' | 'version', wanted?: string): SlimContract[] {
  if (wanted === undefined) return all;
  const matching = all.filter((contract) => contract[key] === wanted);
  if (matching.length > 0) return matching;
  throw unknown(
    key,
    wanted,
    all.map((contract) => contract[key]),
  );
}

function unknown(what: string, wanted: string, names: string[]): Refusal {
  return new Refusal(404, 'not-found', `No ${what} is "${wanted}".${didYouMean(wanted, names)}`);
}
