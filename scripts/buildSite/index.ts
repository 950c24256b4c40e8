import path from 'node:path';
import { command, projectRoot, runCommand, userPath } from '../command/runCommand';
import { buildSite } from './buildSite';

runCommand(
  command('build', 'Builds the static site.')
    .option('--out-dir <dir>', 'where to write it (default: build)', userPath)
    .action(({ outDir = path.join(projectRoot, 'build') }: { outDir?: string }) =>
      buildSite({ outDir }),
    ),
);
