import path from 'node:path';
import { readText } from '../core/files/readText';
import { isFile } from '../core/files/tree';
import { InputError } from '../core/problems/InputError';
import { buildSite } from './buildSite/buildSite';
import { loadPortal } from './command/portal';
import { command, describeFailure, projectRoot, runCommand } from './command/runCommand';
import { builtRoutes } from './routes/builtRoutes';
import { describeLost, lostAddresses } from './routes/lostAddresses';
import { listName, parseRoutes } from './routes/routeList';

const outDir = path.join(projectRoot, 'build');

async function passes(name: string, check: () => unknown): Promise<boolean> {
  console.log(`\n== ${name}`);
  try {
    await check();
    return true;
  } catch (error) {
    console.error(describeFailure(error));
    return false;
  }
}

function checkRoutes(): void {
  const list = path.join(projectRoot, listName);
  const published = parseRoutes(isFile(list) ? readText(list) : '');
  const lost = lostAddresses(published, builtRoutes(outDir), loadPortal().redirects);
  if (lost.length > 0) throw new InputError(describeLost(lost));
}

runCommand(
  command('test', 'Builds the portal and checks its content. It needs no browser.').action(
    async () => {
      const results = [
        await passes(
          'Contracts, pages, links, and samples and workflows against the simulator',
          () => buildSite({ outDir }),
        ),
      ];
      if (results[0]) results.push(await passes('Published routes and anchors', checkRoutes));
      const passed = results.filter(Boolean).length;
      console.log(`\n${passed} passed, ${results.length - passed} failed`);
      process.exitCode = passed === results.length ? 0 : 1;
    },
  ),
);
