import { InvalidArgumentError, type Command } from 'commander';
import { parsePort } from '../../../core/files/parsePort';
import { limits } from '../../../core/simulator/limits';
import type { SimulatorParts } from '../../../core/simulator/Simulator';
import { hostnameOf } from './addresses';
import { serveSimulator } from './serveSimulator';

export interface SiteSimulator extends SimulatorParts {
  /** The origin of the docs, whose pages may call the simulator. */
  siteOrigin: string;
}

interface Flags {
  port: number;
  allowOrigin?: string[];
  allowHost?: string[];
}

const count = (limit: number): string => limit.toLocaleString('en');

const limitsHelp = `
It keeps its state in memory, and POST /simulator/reset empties it.
Limits: ${count(limits.requestBytes)} bytes and ${limits.requestNesting} levels in a body, ${count(limits.stateCharacters)} characters of state, the last ${limits.loggedEvents} events.`;

/** The one command line of `npm run simulator` and of simulator.mjs. */
export function simulatorCommand(program: Command, load: () => Promise<SiteSimulator>): Command {
  return program
    .description('Serves a simulator of the APIs on this machine.')
    .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one', parsePort, 4010)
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
    .action(async ({ port, allowOrigin = [], allowHost: hosts = [] }: Flags) => {
      const { siteOrigin, ...parts } = await load();
      const origins = [siteOrigin, ...allowOrigin];
      const { url } = await serveSimulator(parts, { port, origins, hosts, print: console.log });
      console.log(`The simulator is at ${url}. To send the docs' samples here:`);
      console.log(`  export API_BASE_URL=${url}`);
    });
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
