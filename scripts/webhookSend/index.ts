import { loadContracts } from '../../core/products/files/publishedContracts';
import { InputError } from '../../core/problems/InputError';
import { readSources } from '../../core/simulator/files/readSources';
import { sampleSecret } from '../../core/simulator/time/plainWebhooks';
import { loadPortal } from '../command/portal';
import { command, runCommand } from '../command/runCommand';
import { parseEventId, parseReceiverUrl, parseSeconds, parseSecret } from './parseArguments';
import { sendExample, type SendOptions } from './sendExample';
import { productNamed } from '../../core/products/products';
import { currentVersion } from '../../core/products/scope';

type Flags = Omit<SendOptions, 'event' | 'url' | 'secret'> & {
  secret?: string;
  apiVersion?: string;
};

runCommand(
  command('webhook:send', "Posts an event's example, signed, and prints the answer.")
    .argument('<event>', 'the name of the event, as in the webhook reference')
    .argument('<url>', 'the address of your receiver', parseReceiverUrl)
    .option(
      '--secret <secret>',
      `the endpoint's secret (default: WEBHOOK_SECRET, or else "${sampleSecret}")`,
      parseSecret,
    )
    .option('--example <name>', 'a named example of the event (default: its first)')
    .option('--product <name>', 'whose event to send, where several have it')
    .option('--api-version <name>', 'a frozen version whose payload to send (default: the current)')
    .option(
      '--id <id>',
      'the event id; repeat one to send a duplicate (default: new)',
      parseEventId,
    )
    .option('--timeout <seconds>', 'how long to wait for the answer', parseSeconds, 10)
    .action(async (event: string, url: URL, flags: Flags) => {
      const portal = loadPortal();
      const wanted = flags.apiVersion ?? currentVersion;
      const contracts = (await loadContracts(portal))
        .filter(({ product, version }) =>
          [version, version === currentVersion && product.versionLabel].includes(wanted),
        )
        .map(({ product, contract }) => ({ product: product.slug, contract }));
      if (contracts.length === 0) throw new InputError(`No product has a version "${wanted}".`);
      const product = flags.product && productNamed(portal.products, flags.product).slug;
      const secret = flags.secret ?? (process.env.WEBHOOK_SECRET || sampleSecret);
      const options = { ...flags, product, event, url, secret };
      await sendExample(contracts, await readSources(portal), options, console.log);
    }),
);
