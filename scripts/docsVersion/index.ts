import { productNamed } from '../../core/products/products';
import { pathInVersion } from '../../core/products/scope';
import { contractFile, versionFiles } from '../../core/products/versionFiles';
import { loadPortal } from '../command/portal';
import { command, runCommand } from '../command/runCommand';
import { freezeVersion } from './freezeVersion';

runCommand(
  command('docs:version', "Freezes a product's pages together with its contract.")
    .argument('<product>', 'the name of a product in site.config.ts')
    .argument('<name>', 'the name of the version, which becomes part of its routes, such as v2')
    .addHelpText('after', '\nWhat a version holds is in manual/versions.md.')
    .action(async (given: string, version: string) => {
      const portal = loadPortal();
      const product = productNamed(portal.products, given);
      await freezeVersion(portal, product, version);
      console.log(`Froze ${product.name} as ${version}.
  Route:    ${pathInVersion(product, version, product.landing)}
  Pages:    ${versionFiles(product, version).pages}
  Contract: ${contractFile(product, version)}
Next, check ${product.name}'s versionLabel in site.config.ts, and run npm run build.`);
    }),
);
