import { diffContracts } from '../core/openapi/diff/diffContracts';
import { formatReport } from '../core/openapi/diff/report';
import { loadContract } from '../core/openapi/files/loadContract';
import { command, runCommand, userPath } from './command/runCommand';

runCommand(
  command('api:diff', 'Lists what changed between two contracts, breaking changes first.')
    .argument('<old>', 'the OpenAPI file that clients were built on', userPath)
    .argument('<new>', 'the OpenAPI file that replaces it', userPath)
    .option('--fail-on-breaking', 'exit with 2 when a change breaks a client')
    .addHelpText('after', '\nWhat counts as breaking is in manual/versions.md.')
    .action(async (oldFile: string, newFile: string, options: { failOnBreaking?: boolean }) => {
      const changes = diffContracts(await loadContract(oldFile), await loadContract(newFile));
      console.log(formatReport(changes));
      if (options.failOnBreaking && changes.some(({ isBreaking }) => isBreaking)) {
        process.exitCode = 2;
      }
    }),
);
