import { loadContract } from '../../core/openapi/files/loadContract';
import { InputError } from '../../core/problems/InputError';
import { slimContracts } from '../../core/simulator/contract/slimContracts';
import type { SiteSimulator } from '../../plugins/simulator/server/hostSimulator';
import { simulatorCommand } from '../../plugins/simulator/server/simulatorCommand';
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
    const loaded = await loadContract(userPath(contract), { overlays });
    return { contracts: slimContracts([{ product: 'api', version: 'current', contract: loaded }]) };
  }
  if (overlay.length > 0) throw new InputError('--overlay needs --contract.');
  // A lone contract needs none of these, and they take a good part of its start.
  const { loadPortal } = await import('../command/portal');
  const { readAddress } = await import('../../core/settings/readAddress');
  const { readSources } = await import('../../core/simulator/files/readSources');
  const portal = loadPortal();
  const { contracts, simulation } = await readSources(portal);
  return {
    contracts,
    simulation,
    siteOrigin: new URL(readAddress(process.env, portal).url).origin,
  };
}

runCommand(simulatorCommand(program, load, "requests, if the portal's simulation has one"));
