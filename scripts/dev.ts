import { parsePort } from '../core/files/parsePort';
import { command, projectRoot, runCommand } from './command/runCommand';

runCommand(
  command('dev', 'Serves the portal with hot reload for pages, contracts and providers.')
    .option('--port <number>', 'the port', parsePort, 3000)
    .action(async ({ port }: { port: number }) => {
      process.env.NODE_ENV = 'development';
      const { start } = await import('@docusaurus/core/lib/index.js');
      await start(projectRoot, { port: String(port), open: false });
    }),
);
