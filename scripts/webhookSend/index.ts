import path from 'node:path';
import { Option } from 'commander';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { command, projectRoot, runCommand } from '../command/runCommand';
import { contractFile } from '../../core/products/files/frozenVersions';
import { parseEventId, parseReceiverUrl, parseSeconds, parseSecret } from './parseArguments';
import { sendExample, type SendOptions } from './sendExample';
import { products } from '../../core/products/products';
import { currentVersion } from '../../core/products/scopeOfPath';

type Flags = Omit<SendOptions, 'event' | 'url' | 'secret'> & { secret?: string };

const sampleSecret = 'your-api-secret';

runCommand(
  command('webhook:send', "Posts an event's example, signed, and prints the answer.")
    .argument('<event>', 'the name of the event, as in the webhook reference')
    .argument('<url>', 'the address of your receiver', parseReceiverUrl)
    .option(
      '--secret <secret>',
      `the signing secret (default: API_SECRET, or else "${sampleSecret}")`,
      parseSecret,
    )
    .option('--example <name>', 'a named example of the event (default: its first)')
    .addOption(
      new Option('--product <name>', 'whose event to send, where both have it').choices(
        Object.values(products).map(({ name }) => name),
      ),
    )
    .option('--id <id>', 'the ce-id; repeat one to send a duplicate (default: new)', parseEventId)
    .option('--timeout <seconds>', 'how long to wait for the answer', parseSeconds, 10)
    .action(async (event: string, url: URL, flags: Flags) => {
      const contracts = await Promise.all(
        Object.values(products).map(async ({ id, name }) => ({
          product: name,
          contract: await loadSiteContract(
            path.join(projectRoot, contractFile(id, currentVersion)),
          ),
        })),
      );
      const secret = flags.secret ?? (process.env.API_SECRET || sampleSecret);
      await sendExample(contracts, { ...flags, event, url, secret }, console.log);
    }),
);
