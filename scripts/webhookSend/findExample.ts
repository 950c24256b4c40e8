import { listEntries } from '../../core/openapi/contract/listEntries';
import type { Contract } from '../../core/openapi/contract/types';
import {
  listExamples,
  preferredMedia,
  type Example,
} from '../../core/openapi/requests/listExamples';
import { InputError } from '../../core/problems/InputError';
import { didYouMean } from '../../core/problems/nearest';

export interface ProductContract {
  product: string;
  contract: Contract;
}

export interface ExampleChoice {
  event: string;
  product?: string;
  example?: string;
}

export interface EventExample extends ProductContract {
  event: string;
  example: Example;
  /** The other products that have an event of this name. */
  alsoIn: string[];
}

/** An event's example. Without a choice, the first product that has the event and its first example. */
export function findExample(contracts: ProductContract[], choice: ExampleChoice): EventExample {
  const { event } = choice;
  const all = contracts.flatMap((owner) =>
    listEntries(owner.contract, 'event').map((entry) => ({ ...owner, entry })),
  );
  const isChosen = ({ product }: ProductContract): boolean =>
    product === (choice.product ?? product);
  const named = all.filter(({ entry }) => entry.name === event);
  if (named.length === 0) {
    const names = all.filter(isChosen).map(({ entry }) => entry.name);
    throw new InputError(`There is no event "${event}".${didYouMean(event, names)}`);
  }
  const found = named.find(isChosen);
  if (!found) {
    throw new InputError(`${choice.product} has no event "${event}". Leave out --product.`);
  }

  const { product, contract, entry } = found;
  const [, media = {}] = preferredMedia(entry.body) ?? [];
  return {
    product,
    contract,
    event,
    example: pickExample(listExamples(contract, media, 'response'), choice),
    alsoIn: named.map((one) => one.product).filter((name) => name !== product),
  };
}

function pickExample(examples: Example[], { event, example }: ExampleChoice): Example {
  if (examples.length === 0) throw new InputError(`The event "${event}" has no body to send.`);
  const picked = examples.find(({ name }) => name === (example ?? name));
  if (picked) return picked;
  const names = examples.flatMap(({ name }) => name ?? []);
  const advice = names.length > 0 ? `It has: ${names.join(', ')}.` : 'Leave out --example.';
  throw new InputError(`The event "${event}" has no example "${example}". ${advice}`);
}
