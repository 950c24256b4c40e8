import { Option } from 'commander';
import { diffContracts } from '../core/openapi/diff/diffContracts';
import { formats } from '../core/openapi/diff/formats';
import { loadContract } from '../core/openapi/files/loadContract';
import { command, runCommand, userPath } from './command/runCommand';

interface Options {
  format: keyof typeof formats;
  failOnBreaking?: boolean;
}

runCommand(
  command('api:diff', 'Lists what changed between two contracts, breaking changes first.')
    .argument('<old>', 'the OpenAPI file that clients were built on', userPath)
    .argument('<new>', 'the OpenAPI file that replaces it', userPath)
    .addOption(
      new Option('--format <format>', 'the form of the list')
        .choices(Object.keys(formats))
        .default('text'),
    )
    .option('--fail-on-breaking', 'exit with 2 when a change is breaking or needs a review')
    .addHelpText('after', '\nWhat counts as breaking is in manual/versions.md.')
    .action(async (oldFile: string, newFile: string, { format, failOnBreaking }: Options) => {
      const changes = diffContracts(await loadContract(oldFile), await loadContract(newFile));
      console.log(formats[format](changes));
      if (failOnBreaking && changes.some(({ verdict }) => verdict !== 'compatible')) {
        process.exitCode = 2;
      }
    }),
);
