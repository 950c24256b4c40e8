import { STATUS_CODES } from 'node:http';
import { InputError } from '../../core/problems/InputError';
import { findExample, type ExampleChoice, type ProductContract } from './findExample';
import { maxAnswerBytes, postDelivery, type Answer } from './postDelivery';
import { signDelivery } from './signDelivery';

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
  options: SendOptions,
  print: (line: string) => void,
): Promise<void> {
  const found = findExample(contracts, options);
  const delivery = signDelivery(found, options.secret, options.id);
  const details = [found.product, found.example.name].filter(Boolean).join(', ');
  print(`Sending ${found.event} (${details}) with ce-id ${delivery.headers['ce-id']}`);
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

function adviceFor({ status, location }: Answer): string {
  if (status >= 300 && status < 400 && location) {
    return `Redirects are not followed: it points to ${printable(location)}`;
  }
  if (status === 401 || status === 403) {
    return 'Check that it has the same secret (--secret or API_SECRET) and signs the raw body.';
  }
  if (status === 404 || status === 405) return 'Check the path, and that its route accepts POST.';
  return 'A real delivery would count as failed.';
}

/** A receiver's answer must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}
