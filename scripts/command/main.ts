import { didYouMean } from '../../core/problems/nearest';
import { portalCommands } from './commands';

const commands: typeof portalCommands = {
  init: () => import('../init'),
  update: () => import('../update'),
  ...portalCommands,
};

const usage = `Usage: provider-docs COMMAND [options]

Commands: ${Object.keys(commands).join(', ')}
Each has --help. To begin: provider-docs init DIR --contract FILE`;

const [name = ''] = process.argv.splice(2, 1);
if (Object.hasOwn(commands, name)) void commands[name]?.();
else if (['--help', '-h', 'help'].includes(name)) console.log(usage);
else {
  if (name)
    console.error(`There is no command "${name}".${didYouMean(name, Object.keys(commands))}\n`);
  console.error(usage);
  process.exitCode = 1;
}
