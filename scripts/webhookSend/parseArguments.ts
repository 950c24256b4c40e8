import { InvalidArgumentError } from 'commander';

const maxSeconds = 3600;

export function parseReceiverUrl(value: string): URL {
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    throw new InvalidArgumentError('Give a whole URL, such as http://127.0.0.1:8080/webhooks.');
  }
  return new URL(value);
}

export function parseSeconds(value: string): number {
  const seconds = Number(value);
  if (!(seconds > 0 && seconds <= maxSeconds)) {
    throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${maxSeconds}.`);
  }
  return seconds;
}

export function parseEventId(value: string): string {
  if (!/^[\w.:-]{1,128}$/.test(value)) {
    throw new InvalidArgumentError('Give up to 128 letters, digits and hyphens, such as a UUID.');
  }
  return value;
}

export function parseSecret(value: string): string {
  if (value === '') throw new InvalidArgumentError('Give the secret that your receiver has.');
  return value;
}
