import { InvalidArgumentError, type Command } from 'commander';
import { parsePort } from '../../../core/files/parsePort';
import { limits } from '../../../core/simulator/limits';
import { hostnameOf } from './addresses';
import { hostSimulator, type SiteSimulator } from './hostSimulator';
import type { SimulatorOptions } from '../../../core/simulator/published.mjs';

interface Flags extends SimulatorOptions {
  port: number;
  allowOrigin?: string[];
  allowHost?: string[];
}

const count = (limit: number): string => limit.toLocaleString('en');

const limitsHelp = (): string => `
It keeps its state in memory, and POST /simulator/reset empties it.
Limits: ${count(limits.requestBytes)} bytes and ${limits.requestNesting} levels in a body, ${count(limits.stateCharacters)} characters of state, the last ${limits.loggedEvents} events and ${count(limits.loggedRequests)} requests.`;

/** The one command line of `npm run simulator` and of simulator.mjs. */
export function simulatorCommand(
  program: Command,
  load: () => Promise<SiteSimulator>,
  rateLimit?: string,
): Command {
  if (rateLimit) program.option('--no-rate-limit', `turns off its limit of ${rateLimit}`);
  return program
    .description('Serves a simulator of the APIs on this machine.')
    .option(
      '--port <number>',
      'the port on 127.0.0.1; 0 picks a free one, and prints its address alone on the first line',
      parsePort,
      4010,
    )
    .option('--seed <text>', 'with --now, makes the same calls give the same bytes')
    .option('--now <time>', 'an ISO time, at which the clock stands until it is moved')
    .option('--strict', 'refuses every field and parameter that the contract does not name')
    .option('--api-version <name>', 'the frozen version that answers where a request selects none')
    .option('--webhook-url <url>', 'an address that gets every event, signed with WEBHOOK_SECRET')
    .option(
      '--allow-origin <origin>',
      'a web site that may call it, besides the docs and pages on this machine (repeatable)',
      addOrigin,
    )
    .option(
      '--allow-host <name>',
      'a host besides this machine that it may post events to, or be called as (repeatable)',
      addHost,
    )
    .addHelpText('after', limitsHelp)
    .action(async ({ port, allowOrigin: allowOrigins, allowHost: allowHosts, ...flags }: Flags) => {
      const webhookSecret = process.env.WEBHOOK_SECRET || undefined;
      // A script that reads only the address would leave the pipe to fill up, which stops a process.
      const print = port === 0 && !process.stdout.isTTY ? () => undefined : printer();
      const options = { ...flags, allowOrigins, allowHosts, webhookSecret };
      const url = await hostSimulator(await load(), options, { print }).listen(port);
      if (port === 0) console.log(url);
      console.log(`The simulator is at ${url}. To send the docs' samples here:`);
      console.log(`  export API_BASE_URL=${url}`);
    });
}

/** One write for the lines of a turn, since a write takes nearly as long as an answer. */
function printer(): (line: string) => void {
  const lines: string[] = [];
  return (line) => {
    if (lines.push(line) === 1) setImmediate(() => console.log(lines.splice(0).join('\n')));
  };
}

function addOrigin(value: string, earlier: string[] = []): string[] {
  if (!/^https?:\/\/[^*]+$/i.test(value) || !URL.canParse(value)) {
    throw new InvalidArgumentError('Give an origin, such as https://docs.example.com.');
  }
  return [...earlier, new URL(value).origin];
}

function addHost(value: string, earlier: string[] = []): string[] {
  const hostname = /[/*@]/.test(value) ? '' : hostnameOf(`http://${value}`);
  if (!hostname) throw new InvalidArgumentError('Give a host name, such as hooks.example.com.');
  return [...earlier, hostname];
}
