import path from 'node:path';
import { buildSite } from '../buildSite/buildSite';
import { command, projectRoot, runCommand, userPath } from '../command/runCommand';
import { portOption, serveBuild } from './serveBuild';

runCommand(
  command('start', 'Builds the portal and serves it on localhost.')
    .addOption(portOption)
    .option('--dir <dir>', 'serve this finished build instead of building', userPath)
    .action(async ({ port, dir }: { port: number; dir?: string }) => {
      if (dir) return serveBuild(dir, port);
      const outDir = path.join(projectRoot, 'build');
      await serveBuild(outDir, port, () => buildSite({ outDir }));
    }),
);
