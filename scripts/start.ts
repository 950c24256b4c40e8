import path from 'node:path';
import { InputError } from '../plugins/cli/InputError';
import { parsePort } from '../plugins/cli/parsePort';
import { command, projectRoot, runCommand } from '../plugins/cli/runCommand';
import { serveSite } from '../plugins/server/serveSite';
import { readAddress } from '../plugins/settings/readAddress';
import { buildSite } from '../plugins/site/buildSite';

runCommand(
  command('start', 'Builds the portal and serves it on localhost.')
    .option('--port <number>', 'the port (default: PORT, or 3000)', parsePort)
    .action(async ({ port = parsePort(process.env.PORT ?? '3000') }: { port?: number }) => {
      const { baseUrl } = readAddress(process.env);
      const outDir = path.join(projectRoot, 'build');
      await buildSite({ outDir });
      const { url } = await serveSite(outDir, { baseUrl, port }).catch((error: Error) => {
        throw new InputError(
          `Cannot serve on port ${port} (${error.message}). Try another --port.`,
        );
      });
      console.log(`The portal is running at ${url}/`);
    }),
);
