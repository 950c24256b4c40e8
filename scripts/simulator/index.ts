import { readAddress } from '../../core/settings/readAddress';
import { readSources } from '../../plugins/simulator/readSources';
import { simulatorCommand } from '../../plugins/simulator/server/simulatorCommand';
import { loadPortal } from '../command/portal';
import { command, runCommand } from '../command/runCommand';

runCommand(
  simulatorCommand(command('simulator', ''), async () => {
    const { contracts, simulation } = await readSources(loadPortal());
    return { contracts, simulation, siteOrigin: new URL(readAddress(process.env).url).origin };
  }),
);
