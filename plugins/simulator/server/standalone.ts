import { Command } from 'commander';
import { simulatorCommand, type SiteSimulator } from './simulatorCommand';

/** What simulator.mjs does when it is run. */
export function runStandalone(simulator: SiteSimulator): void {
  simulatorCommand(new Command('node simulator.mjs').showHelpAfterError(), async () => simulator)
    .parseAsync()
    .catch((error: Error) => {
      console.error(error.message);
      process.exit(1);
    });
}
