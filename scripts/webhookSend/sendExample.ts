import { STATUS_CODES } from 'node:http';
import { stringifyJson } from '../../core/openapi/contract/json';
import { InputError } from '../../core/problems/InputError';
import type { SimulatorParts } from '../../core/simulator/Simulator';
import type { LoggedEvent } from '../../core/simulator/state';
import { Timeline } from '../../core/simulator/time/Timeline';
import {
  findExample,
  type EventExample,
  type ExampleChoice,
  type ProductContract,
} from './findExample';
import { maxAnswerBytes, postDelivery, type Answer } from './postDelivery';

export interface SendOptions extends ExampleChoice {
  url: URL;
  secret: string;
  id?: string;
  /** In seconds. */
  timeout: number;
}

/** Posts an event's example and prints the answer. It throws unless the answer is a 2xx. */
export async function sendExample(
  contracts: ProductContract[],
  simulator: SimulatorParts,
  options: SendOptions,
  print: (line: string) => void,
): Promise<void> {
  const found = findExample(contracts, options);
  const delivery = await signed(simulator, found, options);
  const details = [found.product, found.example.name].filter(Boolean).join(', ');
  print(`Sending ${found.event} (${details}) with the id ${delivery.id}`);
  if (options.product === undefined) {
    for (const other of found.alsoIn) print(`${other} has this event too: add --product ${other}`);
  }

  const answer = await postDelivery(options.url, delivery, options.timeout);
  print(`${answer.status} ${STATUS_CODES[answer.status] ?? ''}`.trim());
  if (answer.body.trim()) print(printable(answer.body).trimEnd());
  if (answer.isCut) print(`(cut after ${maxAnswerBytes} bytes)`);
  if (answer.status < 200 || answer.status > 299) {
    throw new InputError(`The receiver answered ${answer.status}, not 2xx. ${adviceFor(answer)}`);
  }
}

/** The event as the simulator would deliver it to this address. */
async function signed(
  simulator: SimulatorParts,
  { event: name, example }: EventExample,
  { url, secret, id }: SendOptions,
): Promise<LoggedEvent> {
  const timeline = new Timeline({
    ...simulator,
    origin: '',
    realTime: Date.now,
    receivers: [{ url: url.href, secret }],
    onEvent: () => undefined,
  });
  const payload = JSON.parse(stringifyJson(example.value));
  timeline.outbox.add({ id: id ?? timeline.eventId(), name, at: timeline.now(), payload });
  await timeline.catchUp();
  const entry = timeline.state.events.findLast(({ endpointId }) => endpointId === url.href);
  if (entry?.signature) return entry;
  throw new InputError(
    "The simulation's webhooks.envelope gave nothing for an event with no endpoint.",
  );
}

function adviceFor({ status, location }: Answer): string {
  if (status >= 300 && status < 400 && location) {
    return `Redirects are not followed: it points to ${printable(location)}`;
  }
  if (status === 401 || status === 403) {
    return 'Check that it has the same secret (--secret or WEBHOOK_SECRET) and signs the raw body.';
  }
  if (status === 404 || status === 405) return 'Check the path, and that its route accepts POST.';
  return 'A real delivery would count as failed.';
}

/** A receiver's answer must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}
