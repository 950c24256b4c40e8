import { command, runCommand, userPath } from './command/runCommand';
import { toRecord } from '../core/coverage/list/normalise';
import { readProviders } from '../core/coverage/files/readProviders';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

runCommand(
  command('providers', 'Checks a provider list and prints it as a JSON array of provider records.')
    .argument('<file>', 'the list, as JSON or CSV', userPath)
    .addHelpText('after', '\nThe formats and limits are in manual/coverage.md.')
    .action((file: string) => {
      const { providers, notes } = readProviders(file);
      notes.forEach((note) => console.warn(note));
      console.log(JSON.stringify(providers.map(toRecord), null, 2));
    }),
);
