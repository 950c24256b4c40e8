import { productNamed } from '../../core/products/products';
import { loadPortal } from '../command/portal';
import { command, runCommand, userPath } from '../command/runCommand';
import { describeUpdate } from './describeUpdate';
import { updateContract } from './updateContract';

runCommand(
  command('api:update', 'Takes a new revision of a contract, and drafts its changelog entry.')
    .argument('<product>', 'the name of a product in site.config.ts')
    .argument('<file>', 'the new revision, an OpenAPI file', userPath)
    .option(
      '--replaces <file>',
      "which of the product's contracts it is, if that is unclear",
      userPath,
    )
    .addHelpText('after', '\nWhat it checks and writes is in manual/changelog.md.')
    .action(async (given: string, file: string, { replaces }: { replaces?: string }) => {
      const portal = loadPortal();
      const product = productNamed(portal.products, given);
      console.log(describeUpdate(await updateContract(portal, product, { file, replaces })));
    }),
);
