import { didYouMean } from '../../problems/nearest';
import { invalidRequest, Refusal } from '../answers/Refusal';
import { isRecord } from '../contract/json';
import type { SlimContract } from '../contract/types';

export interface EventChoice {
  name: string;
  example?: string;
  product?: string;
  version?: string;
  id?: string;
  secret?: string;
  /** Laid over the example, at any depth. */
  payload?: Record<string, unknown>;
}

const settings = ['name', 'example', 'product', 'version', 'id', 'secret', 'payload'];

/** The payload to send. Any other field of the choice takes the place of the example's of that name. */
export function exampleEvent(contracts: SlimContract[], choice: EventChoice): unknown {
  const example = findExample(contracts, choice);
  for (const [name, value] of Object.entries(choice)) {
    if (settings.includes(name)) continue;
    const holder = holderOf(name, [example]);
    if (holder) holder[name] = value;
    else {
      const message = 'is not in the example. To add a field, put it in payload';
      throw invalidRequest([{ in: 'body', path: name, keyword: 'event', message, params: {} }]);
    }
  }
  return choice.payload ? laidOver(example, choice.payload) : example;
}

/** The object nearest to the top that has this field. */
function holderOf(name: string, level: unknown[]): Record<string, unknown> | undefined {
  const objects = level.flat().filter(isRecord);
  if (objects.length === 0) return undefined;
  const holder = objects.find((object) => Object.hasOwn(object, name));
  return holder ?? holderOf(name, objects.flatMap(Object.values));
}

function laidOver(below: unknown, above: unknown): unknown {
  if (!isRecord(below) || !isRecord(above)) return above;
  const changed = Object.entries(above).map(([key, one]) => [key, laidOver(below[key], one)]);
  return { ...below, ...Object.fromEntries(changed) };
}

function findExample(contracts: SlimContract[], choice: EventChoice): unknown {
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
