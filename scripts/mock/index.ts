import { parsePort } from '../../core/files/parsePort';
import { command, runCommand } from '../command/runCommand';
import { loadPortal } from '../command/portal';
import { startMocks } from './startMocks';

runCommand(
  command('mock', 'Serves every contract as a local mock API.')
    .option(
      '--port <number>',
      'the first port; each frozen version takes the next',
      parsePort,
      4010,
    )
    .action(async ({ port }: { port: number }) => {
      const addresses = await startMocks(loadPortal(), port);
      new Set(addresses.flatMap(({ clashes }) => clashes)).forEach((clash) => console.warn(clash));
      for (const { label, url } of addresses) console.log(`${label.padEnd(13)} ${url}`);
      console.log(`\nTo send the docs' samples here:\n  export API_BASE_URL=${addresses[0]?.url}`);
    }),
);
