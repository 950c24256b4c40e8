import path from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { parts, runBench, type BenchOptions } from '../bench/runBench';
import { loadPortal } from './command/portal';
import { command, projectRoot, runCommand, userPath } from './command/runCommand';

function parseRuns(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) < 3) throw new InvalidArgumentError('Give 3 or more.');
  return Number(value);
}

runCommand(
  command('bench', 'Measures this portal beside a stock Docusaurus site and the usual alternative.')
    .argument(
      '[contract]',
      "the contract that both references render (default: the first product's)",
      userPath,
    )
    .addOption(
      new Option('--only <parts...>', 'what to measure')
        .choices(Object.keys(parts))
        .default(Object.keys(parts)),
    )
    .option(
      '--large <file>',
      'a contract of hundreds of operations, for the part "large"',
      userPath,
    )
    .option(
      '--contracts <dir>',
      'a folder of the real contracts that manual/benchmark.md lists',
      userPath,
    )
    .option(
      '--node22 <dir>',
      'the bin folder of Node.js 22 or later, for the part "assistants"',
      userPath,
    )
    .option('--runs <number>', 'timed loads of each page', parseRuns, 5)
    .option('--keep <dir>', 'work in this folder, and reuse its installs next time', userPath)
    .action((contract: string | undefined, options: BenchOptions) =>
      runBench(
        contract ?? path.join(projectRoot, loadPortal().products[0]?.contracts[0]?.file ?? ''),
        options,
      ),
    ),
);
