import { existsSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../core/problems/InputError';
import { parsePort } from '../../core/files/parsePort';
import { command, projectRoot, runCommand, userPath } from '../command/runCommand';
import { serveSite } from './serveSite';
import { readAddress } from '../../core/settings/readAddress';
import { buildSite } from '../buildSite/buildSite';

interface Options {
  port?: number;
  dir?: string;
}

runCommand(
  command('start', 'Builds the portal and serves it on localhost.')
    .option('--port <number>', 'the port (default: PORT, or 3000)', parsePort)
    .option('--dir <dir>', 'serve this finished build instead of building', userPath)
    .action(async ({ port = parsePort(process.env.PORT ?? '3000'), dir }: Options) => {
      const { url: origin, baseUrl } = readAddress(process.env);
      const publicUrl = origin + baseUrl;
      const outDir = dir ?? path.join(projectRoot, 'build');
      // The port is taken first, so that a busy one is reported before the build.
      const { url } = await serveSite(outDir, { baseUrl, port, publicUrl }).catch(
        (error: Error) => {
          throw new InputError(
            `Cannot serve on port ${port} (${error.message}). Try another --port.`,
          );
        },
      );
      if (!dir) await buildSite({ outDir });
      if (!existsSync(path.join(outDir, 'index.html')))
        throw new InputError(`${outDir} holds no build.`);
      console.log(`The portal is running at ${url}/`);
    }),
);
