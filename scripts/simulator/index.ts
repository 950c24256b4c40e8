import { loadContract } from '../../core/openapi/files/loadContract';
import { InputError } from '../../core/problems/InputError';
import { readAddress } from '../../core/settings/readAddress';
import { loneSources, readSources } from '../../core/simulator/files/readSources';
import type { SiteSimulator } from '../../plugins/simulator/server/hostSimulator';
import { simulatorCommand } from '../../plugins/simulator/server/simulatorCommand';
import { loadPortal } from '../command/portal';
import { command, runCommand, userPath } from '../command/runCommand';

const program = command('simulator', '')
  .option('--contract <file>', "serves this contract, in place of the portal's")
  .option(
    '--overlay <file>',
    'an overlay for that contract (repeatable)',
    (file, earlier: string[] = []) => [...earlier, file],
  );

async function load(): Promise<SiteSimulator> {
  const { contract, overlay = [] } = program.opts<{ contract?: string; overlay?: string[] }>();
  if (contract !== undefined) {
    const overlays = overlay.map((file) => ({ file: userPath(file), optional: false }));
    return loneSources(await loadContract(userPath(contract), { overlays }));
  }
  if (overlay.length > 0) throw new InputError('--overlay needs --contract.');
  const portal = loadPortal();
  const { contracts, simulation } = await readSources(portal);
  return {
    contracts,
    simulation,
    siteOrigin: new URL(readAddress(process.env, portal).url).origin,
  };
}

runCommand(simulatorCommand(program, load, "requests, if the portal's simulation has one"));
