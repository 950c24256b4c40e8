import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { LoadedContent } from '@docusaurus/plugin-content-docs';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { hashOf, hashOfFile, writeFile } from '../../core/files/tree';
import { faultyPages } from '../../core/problems/files/pageProblems';
import { referencePages } from '../../core/products/files/referencePages';
import type { Portal } from '../../core/settings/portal';
import { blockTexts, setTranslations } from '../../core/texts/say';
import { blockLoader } from './blockLoader';
import { writeEntryPages } from './entries/writeEntryPages';

export { remarkBlocks, remarkFences } from './remarkBlocks';
export { remarkTables } from './remarkTables';

/** Renders the blocks that `remarkBlocks` finds in pages, and the pages of a split reference. */
export default function blocksPlugin(
  { generatedFilesDir, baseUrl, siteConfig, i18n }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  const load = blockLoader({ portal, baseUrl });
  const generated = path.join(generatedFilesDir, 'blocks');
  const served = path.join(generated, 'static');
  let translations = {};
  setTranslations({});
  return {
    name: 'blocks',
    getClientModules: () =>
      ['blocks', 'reference'].map((one) => ownFile(`src/${one}/clientModule`)),
    getTranslationFiles: () => [
      {
        path: 'texts',
        content: Object.fromEntries(blockTexts.map((message) => [message, { message }])),
      },
    ],
    translateContent({ content, translationFiles }) {
      setTranslations((translations = translationFiles[0]?.content ?? {}));
      return content;
    },
    async allContentLoaded({ allContent, actions }) {
      const docs = Object.values(allContent['docusaurus-plugin-content-docs'] ?? {})
        .flatMap((content) => (content as LoadedContent).loadedVersions)
        .flatMap((version) => version.docs);
      rmSync(served, { recursive: true, force: true });
      writeFile(generated, 'readEntryFile.js', serverReader(served));
      for (const reference of await referencePages(portal, baseUrl)) {
        const overview = docs.find(
          ({ permalink }) =>
            permalink.replace(/\/$/, '') === (baseUrl + reference.path.slice(1)).replace(/\/$/, ''),
        );
        if (!overview) continue;
        for (const page of writeEntryPages(reference, overview.title, portal, served)) {
          actions.addRoute({
            path: baseUrl + page.slice(1),
            exact: true,
            component: '@portal/src/entries/EntryPage',
          });
        }
      }
    },
    configureWebpack(_config, isServer) {
      const settings = [portal, baseUrl, siteConfig.url, translations];
      const settingsFile = path.join(generated, `settings-${i18n.currentLocale}.txt`);
      const stamp = hashOf(JSON.stringify([settings, hashOfFile(ownFile('stamp.txt'))]));
      if (hashOfFile(settingsFile) !== hashOf(stamp)) writeFileSync(settingsFile, stamp);
      const reader = {
        [ownFile('src/entries/readEntryFile')]: path.join(generated, 'readEntryFile.js'),
      };
      return {
        loader: {
          settingsFile,
          isFaulty: (file: string) => faultyPages.has(file),
          blockModule: (loader: Parameters<typeof load>[0]) => load(loader, isServer),
        },
        module: {
          // With `test` in place of `resource`, Docusaurus would take this for a plugin's MDX rule.
          rules: [
            {
              resource: /\.mdx?$/i,
              enforce: 'post',
              loader: path.join(__dirname, 'settingsLoader.cjs'),
            },
          ],
        },
        resolve: { alias: { '@portal': ownFile('.'), ...(isServer && reader) } },
        devServer: { static: [{ directory: served, publicPath: baseUrl }] },
      } as object;
    },
    postBuild: ({ outDir }) =>
      void (existsSync(served) && cpSync(served, outDir, { recursive: true })),
  };
}

/** What src/entries/readEntryFile.ts is while the pages are built. */
function serverReader(dir: string): string {
  return `import { readFileSync } from 'node:fs';
export const readEntryFile = (name) => JSON.parse(readFileSync(${JSON.stringify(dir + path.sep)} + name, 'utf8'));
`;
}
