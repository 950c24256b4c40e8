import { plural } from '../../core/coverage/plural';
import { displayPath } from '../../core/files/displayPath';
import { command, runCommand, userPath } from '../command/runCommand';
import { checkFile } from './checkFile';

interface Options {
  strict?: boolean;
  resources?: boolean;
  overlay?: string[];
}

runCommand(
  command('api:check', 'Reads and renders contracts without a build, and lists every problem.')
    .argument('<files...>', 'OpenAPI 3 or Swagger 2.0 files, in YAML or JSON')
    .option('--strict', 'fail on a warning too')
    .option(
      '--resources',
      'print what the simulator infers, and why each other operation answers from examples',
    )
    .option(
      '--overlay <file>',
      'apply this overlay first; repeat it for several, in order',
      (file, earlier: string[] = []) => [...earlier, userPath(file)],
    )
    .action(async (files: string[], options: Options) => {
      for (const file of files.map(userPath)) {
        const { error, warnings, operations, events, resources } = await checkFile(
          file,
          options.overlay,
          options.resources,
        );
        warnings.forEach((warning) => console.warn(`Warning: ${warning}`));
        if (error) console.error(error);
        if (options.resources) resources.forEach((line) => console.log(line));
        const counts = [
          plural(operations, 'operation'),
          plural(events, 'event'),
          plural(warnings.length, 'warning'),
        ];
        console.log(`${displayPath(file)}: ${error ? 'cannot be shown' : counts.join(', ')}.`);
        if (error || (options.strict && warnings.length > 0)) process.exitCode = 1;
      }
    }),
);
