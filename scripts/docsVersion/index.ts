import { navigation } from '../../navigation';
import { InputError } from '../../core/problems/InputError';
import { command, projectRoot, runCommand } from '../command/runCommand';
import { contractFile } from '../../core/products/files/frozenVersions';
import { freezeVersion } from './freezeVersion';
import { versionFiles } from '../../core/products/versionFiles';
import { products } from '../../core/products/products';
import { versionRoute } from '../../core/products/scopeOfPath';

const all = Object.values(products);
const productNames = all.map(({ name }) => name).join(' or ');

runCommand(
  command('docs:version', "Freezes a product's pages together with its contract.")
    .argument('<product>', productNames)
    .argument('<name>', 'the name of the version, which becomes part of its routes, such as v2')
    .addHelpText('after', '\nWhat a version holds is in manual/versions.md.')
    .action(async (given: string, version: string) => {
      const product = all.find(({ id, name }) => [id, name].includes(given.toLowerCase()));
      if (!product) throw new InputError(`There is no product "${given}". Use ${productNames}.`);
      const { id, name, landing, docs } = product;
      await freezeVersion({ siteDir: projectRoot, product: id, version, navigation });
      console.log(`Froze ${name} as ${version}.
  Route:    ${versionRoute(id, version)}${landing.slice(docs.route.length)}
  Pages:    ${versionFiles(id, version).pages}
  Contract: ${contractFile(id, version)}
Next, check the label of ${name}'s current version in docusaurus.config.ts, and run npm run build.`);
    }),
);
