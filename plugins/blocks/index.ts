import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { LoadedContent } from '@docusaurus/plugin-content-docs';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { hashOf, hashOfFile, writeFile } from '../../core/files/tree';
import { faultyPages } from '../../core/problems/files/pageProblems';
import { referencePages, type PlacedEntry } from '../../core/products/files/referencePages';
import type { Portal } from '../../core/settings/portal';
import { blockTexts, setTranslations } from '../../core/texts/say';
import { MadeFiles } from '../../core/files/MadeFiles';
import { blockLoader } from './blockLoader';
import { entryPageFiles } from './entries/entryPageFiles';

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
  const entryFiles = new MadeFiles();
  const isDeveloping = process.env.NODE_ENV === 'development';
  const known = new WeakSet<PlacedEntry[]>();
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
      writeFile(generated, 'readEntryFile.js', serverReader(served));
      const makers = (await referencePages(portal, baseUrl)).flatMap((reference) => {
        const overview = docs.find(
          ({ permalink }) =>
            permalink.replace(/\/$/, '') === (baseUrl + reference.path.slice(1)).replace(/\/$/, ''),
        );
        if (!overview) return [];
        const entries = reference.entries();
        if (!known.has(entries))
          writeFile(generated, 'revision.js', `export const revision = '?${Date.now()}';`);
        known.add(entries);
        for (const { path: page } of entries.filter(({ hasPage }) => hasPage)) {
          actions.addRoute({
            path: baseUrl + page.slice(1),
            exact: true,
            component: '@portal/src/entries/EntryPage',
          });
        }
        return entryPageFiles(reference, overview.title, portal);
      });
      entryFiles.replace(makers);
      if (isDeveloping) return;
      rmSync(served, { recursive: true, force: true });
      await entryFiles.writeAll(served);
    },
    configureWebpack(_config, isServer) {
      const settings = [portal, baseUrl, siteConfig.url, translations];
      const settingsFile = path.join(generated, `settings-${i18n.currentLocale}.txt`);
      const stamp = hashOf(JSON.stringify([settings, hashOfFile(ownFile('stamp.txt'))]));
      if (hashOfFile(settingsFile) !== hashOf(stamp)) writeFileSync(settingsFile, stamp);
      const reader = {
        [ownFile('src/entries/readEntryFile')]: path.join(generated, 'readEntryFile.js'),
      };
      const revision = { [ownFile('src/entries/revision')]: path.join(generated, 'revision.js') };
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
        resolve: {
          alias: {
            '@portal': ownFile('.'),
            ...(isServer && reader),
            ...(isDeveloping && revision),
          },
        },
        devServer: entryFiles.devServer(baseUrl),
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
