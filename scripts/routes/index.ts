import path from 'node:path';
import { command, projectRoot, runCommand, userPath } from '../command/runCommand';
import { listName } from './routeList';
import { updateRouteList } from './updateRouteList';
import { loadPortal } from '../command/portal';

runCommand(
  command('routes', `Adds the routes and anchors of a built site to ${listName}.`)
    .option('--build <dir>', 'the built site (default: build)', userPath)
    .option('--drop-missing', 'also remove those that are gone and not redirected', false)
    .action(({ build, dropMissing }: { build?: string; dropMissing: boolean }) => {
      const { redirects } = loadPortal();
      const buildDir = build ?? path.join(projectRoot, 'build');
      const listFile = path.join(projectRoot, listName);
      console.log(updateRouteList({ listFile, buildDir, redirects, dropMissing }));
    }),
);
