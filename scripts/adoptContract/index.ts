import { command, runCommand, userPath } from '../command/runCommand';
import { adoptContract } from './adoptContract';

runCommand(
  command('adoptContract', "Writes an owner's first files for a contract. `init` runs it.")
    .argument('<contract>')
    .argument('<dir>')
    .action((contract: string, dir: string) => adoptContract(userPath(contract), userPath(dir))),
);
