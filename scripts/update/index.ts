import { Command } from 'commander';
import { runCommand, userPath } from '../command/runCommand';
import { updatePortal } from './updatePortal';

runCommand(
  new Command('provider-docs update')
    .description('Brings a portal to this release. It never removes a file that you edited.')
    .argument('[dir]', 'the portal', '.')
    .option('--overwrite', "set aside your edits to the portal's own code, in place of stopping")
    .showHelpAfterError()
    .action(async (dir: string, { overwrite = false }: { overwrite?: boolean }) =>
      console.log(await updatePortal(userPath(dir), overwrite)),
    ),
);
