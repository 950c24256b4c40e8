import { Command } from 'commander';
import { runCommand, userPath } from '../command/runCommand';
import { createPortal } from './createPortal';

runCommand(
  new Command('provider-docs init')
    .description('Creates a docs portal: for your own API, or else the sample.')
    .argument('<dir>', 'a new or empty folder')
    .option(
      '--contract <file>',
      'an OpenAPI or Swagger file; repeat it for an API that comes in several',
      (file: string, earlier: string[] = []) => [...earlier, userPath(file)],
    )
    .showHelpAfterError()
    .action(async (dir: string, { contract = [] }: { contract?: string[] }) => {
      await createPortal(userPath(dir), contract);
      console.log(`Created a portal in ${dir}. Run "npm start" there, then edit site.config.ts.`);
    }),
);
