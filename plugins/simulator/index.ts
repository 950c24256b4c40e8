import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { reportProblem } from '../../core/problems/collectProblems';
import { warnOnce } from '../../core/problems/warnOnce';
import { controlsPath, simulatorPath } from '../../core/products/addresses';
import type { Portal } from '../../core/settings/portal';
import { withUsedSchemas } from '../../core/simulator/contract/slices';
import { controlsFor, slimContracts } from '../../core/simulator/contract/slimContracts';
import { checkSimulator } from '../../core/simulator/files/checkSimulator';
import {
  contractsToSimulate,
  loneSources,
  readSources,
  simulationFolder,
  type Sources,
} from '../../core/simulator/files/readSources';
import { MadeFiles, type Maker, type SiteFile } from '../../core/files/MadeFiles';
import { browserParts, standaloneFile, standaloneTypes } from './bundle';
import { publishWorkflows } from './publishWorkflows';

const typesPath = simulatorPath.replace(/mjs$/, 'd.mts');

/** Gives the page its simulator, and publishes simulator.mjs, its controls and the workflows. */
export default function simulatorPlugin(
  { siteConfig }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  const contractFile = portal.previewContract;
  const made = new MadeFiles();
  let sources: Sources;

  /** These have public addresses, so they hold nothing that only an unlisted page shows. */
  async function downloads(): Promise<SiteFile[]> {
    const { simulation, simulationFile, simulationCode, whole } = sources;
    const listed = contractFile ? whole : await contractsToSimulate(portal, true);
    const isAll = listed.every(({ contract }, index) => contract === whole[index]?.contract);
    const contracts = (isAll ? sources.contracts : slimContracts(listed, simulation)).map((one) =>
      withUsedSchemas(one, simulationCode),
    );
    const { origin } = new URL(siteConfig.url);
    return [
      [simulatorPath, await standaloneFile({ contracts, simulationFile }, origin)],
      [typesPath, standaloneTypes()],
      [controlsPath, `${JSON.stringify(controlsFor(listed, simulation).document, null, 2)}\n`],
    ];
  }

  return {
    name: 'simulator',
    getClientModules: () => [ownFile('src/run/clientModule')],
    getPathsToWatch: () =>
      portal.products
        .flatMap(({ contracts }) => contracts)
        .flatMap(({ file, overlays }) => [file, ...overlays.map((one) => one.file)])
        .concat(simulationFolder, 'openapi')
        .map((one) => path.resolve(portal.dir, one)),
    async loadContent() {
      sources = contractFile
        ? loneSources(await loadSiteContract(contractFile, portal))
        : await readSources(portal);
      const { code, files: slices } = browserParts(sources, siteConfig.baseUrl);
      const files = [...slices, ...(contractFile ? [] : await publishWorkflows(portal))];
      made.replace([
        ...files,
        ...[simulatorPath, typesPath, controlsPath].map((name): [string, Maker] => [
          name,
          downloads,
        ]),
      ]);
      return code;
    },
    contentLoaded: async ({ content, actions }) =>
      void (await actions.createData('createSimulator.js', content as string)),
    configureWebpack: () =>
      ({
        resolve: {
          alias: {
            [ownFile('core/openapi/schema/sampleOf')]: ownFile('core/run/noMadeUpExamples'),
          },
        },
        devServer: made.devServer(siteConfig.baseUrl),
      }) as object,
    async postBuild({ outDir }) {
      await made.writeAll(outDir);
      const { errors, warnings } = await checkSimulator(portal, sources);
      warnings.forEach(warnOnce);
      if (errors.length > 0) reportProblem(errors.join('\n'));
    },
  };
}
