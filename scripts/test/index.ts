import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { Argument } from 'commander';
import { command, projectRoot, runCommand } from '../command/runCommand';
import { ensureChromium } from './chromium';
import { runSteps, steps, type Counts } from './steps';

const names = steps.map((step) => step.name);

runCommand(
  command('test', 'Runs every check and test, installing the browser if it is missing.')
    .addArgument(new Argument('[steps...]', 'run only these steps').choices(names))
    .action(async (only: string[]) => {
      const chosen = steps.filter((step) => only.length === 0 || only.includes(step.name));
      if (chosen.some((step) => step.name === 'browser')) ensureChromium();
      mkdirSync(path.join(projectRoot, '.e2e'), { recursive: true });

      const results = await runSteps(chosen);
      const total = (key: keyof Counts): number => results.reduce((sum, r) => sum + r[key], 0);
      if (total('skipped') > 0)
        console.log(`\nSkipped for want of a tool or server: ${total('skipped')}`);
      console.log(`\n${total('passed')} passed, ${total('failed')} failed`);
      process.exitCode = total('failed') > 0 ? 1 : 0;
    }),
);
