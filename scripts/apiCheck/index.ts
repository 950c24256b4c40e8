import { plural } from '../../core/coverage/plural';
import { displayPath } from '../../core/files/displayPath';
import { command, runCommand, userPath } from '../command/runCommand';
import { checkFile } from './checkFile';

runCommand(
  command('api:check', 'Reads and renders contracts without a build, and lists every problem.')
    .argument('<files...>', 'OpenAPI 3 or Swagger 2.0 files, in YAML or JSON')
    .option('--strict', 'fail on a warning too')
    .action(async (files: string[], { strict }: { strict?: boolean }) => {
      for (const file of files.map(userPath)) {
        const { error, warnings, operations, events } = await checkFile(file);
        warnings.forEach((warning) => console.warn(`Warning: ${warning}`));
        if (error) console.error(error);
        const counts = [
          plural(operations, 'operation'),
          plural(events, 'event'),
          plural(warnings.length, 'warning'),
        ];
        console.log(`${displayPath(file)}: ${error ? 'cannot be shown' : counts.join(', ')}.`);
        if (error || (strict && warnings.length > 0)) process.exitCode = 1;
      }
    }),
);
