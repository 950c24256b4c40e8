import path from 'node:path';
import { command, projectRoot, runCommand, userPath } from './command/runCommand';
import { portOption, serveBuild } from './start/serveBuild';

runCommand(
  command('serve', 'Serves a finished build on localhost, as GitHub Pages would.')
    .addOption(portOption)
    .option('--dir <dir>', 'the build (default: build)', userPath)
    .action(({ port, dir = path.join(projectRoot, 'build') }: { port: number; dir?: string }) =>
      serveBuild(dir, port),
    ),
);
