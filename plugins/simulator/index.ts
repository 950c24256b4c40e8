import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { hashOf, writeFile } from '../../core/files/tree';
import { controlsPath, simulatorPath } from '../../core/products/addresses';
import type { Portal } from '../../core/settings/portal';
import { controlsContract } from '../../core/simulator/controls/controlsContract';
import { browserModule, standaloneFile } from './bundle';
import { publishWorkflows } from './publishWorkflows';
import { readLoneContract, readSources, simulationFolder } from './readSources';

/** Gives the page its simulator, and publishes simulator.mjs, its controls and the workflows. */
export default function simulatorPlugin(
  { generatedFilesDir, siteConfig }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  const contractFile = portal.previewContract;
  const served = path.join(generatedFilesDir, 'simulator', 'static');
  let files: [path: string, text: string][] = [];
  const writeFiles = (dir: string): void => files.forEach((file) => writeFile(dir, ...file));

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
      const sources = await (contractFile
        ? readLoneContract(contractFile, portal)
        : readSources(portal));
      const standalone = await standaloneFile(sources, new URL(siteConfig.url).origin);
      files = [
        [simulatorPath, standalone],
        [controlsPath, `${JSON.stringify(controlsContract.document, null, 2)}\n`],
        ...(contractFile ? [] : await publishWorkflows(portal)),
      ];
      writeFiles(served);
      return browserModule(sources, hashOf(standalone));
    },
    contentLoaded: async ({ content, actions }) =>
      void (await actions.createData('createSimulator.js', content as string)),
    configureWebpack: () =>
      ({
        devServer: { static: [{ directory: served, publicPath: siteConfig.baseUrl }] },
      }) as object,
    postBuild: async ({ outDir }) => writeFiles(outDir),
  };
}
