import { existsSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { hostSimulator, type SiteSimulator } from './hostSimulator';
import type { createSimulator } from '../../../core/simulator/published.mjs';
import { simulatorCommand } from './simulatorCommand';

/** Gives what simulator.mjs exports. If that file is the one being run, it also starts to serve. */
export function standalone(parts: SiteSimulator, fileUrl: string): typeof createSimulator {
  const [, main = ''] = process.argv;
  if (existsSync(main) && realpathSync(main) === realpathSync(fileURLToPath(fileUrl))) {
    const program = new Command('node simulator.mjs').showHelpAfterError();
    simulatorCommand(program, async () => parts, parts.simulation?.rateLimit)
      .parseAsync()
      .catch((error: Error) => {
        console.error(error.message);
        process.exit(1);
      });
  }
  return (options) => hostSimulator(parts, options);
}
