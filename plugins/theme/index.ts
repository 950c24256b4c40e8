import path from 'node:path';
import type { LoadedContent } from '@docusaurus/plugin-content-docs';
import type { LoadContext, Plugin, SwizzleConfig } from '@docusaurus/types';
import { ownFile, packageRoot } from '../../core/files/ownFile';
import { isFile } from '../../core/files/tree';
import { pageFiles } from '../../core/problems/files/pageProblems';
import { reportProblem } from '../../core/problems/collectProblems';
import type { Portal } from '../../core/settings/portal';
import { fontTags, iconTag, reloadAfterRestart, wholeHeaderTag } from './headTags';
import { forOwnersStyles } from './postCss';
import { redirectMisses } from './redirectMisses';
import { lessOfTslib, stayingOffline, themeAliases } from './themeAliases';

/** The portal's own look, over the classic theme. `docusaurus swizzle` knows it by this name. */
export default function themePlugin(
  { baseUrl, siteConfig, generatedFilesDir }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  const sources = path.join(packageRoot, 'src');
  return {
    name: 'provider-docs',
    getThemePath: () => ownFile('src/portalTheme'),
    getTypeScriptThemePath: () => path.join(sources, 'portalTheme'),
    // `docusaurus write-translations` finds texts in watched code, and not in compiled JSX.
    getPathsToWatch: () => [sources],
    getClientModules: () =>
      ['scrolling', 'products'].map((subject) => ownFile(`src/${subject}/clientModule`)),
    loadContent: () => checkPictures(portal, siteConfig.staticDirectories),
    allContentLoaded({ allContent }) {
      const docs = Object.values(allContent['docusaurus-plugin-content-docs'] ?? {})
        .flatMap((content) => (content as LoadedContent).loadedVersions)
        .flatMap((version) => version.docs);
      for (const { permalink, source } of docs)
        pageFiles.set(permalink, source.replace('@site', portal.dir));
    },
    injectHtmlTags: () => ({
      headTags: [iconTag(portal, baseUrl), ...fontTags(portal, baseUrl), wholeHeaderTag],
      postBodyTags: process.env.NODE_ENV === 'development' ? [reloadAfterRestart] : [],
    }),
    postBuild: ({ outDir, routesPaths }) => redirectMisses(outDir, baseUrl, routesPaths, portal),
    configurePostCss: (options) => forOwnersStyles(options, portal.dir),
    configureWebpack: () => ({
      resolve: { alias: themeAliases(siteConfig, generatedFilesDir) },
      module: { rules: [lessOfTslib, stayingOffline] },
    }),
  };
}

const wrappable = ['Footer', 'Home', 'Layout', 'Logo', 'Navbar', 'NotFound/Content', 'SearchBar'];

themePlugin.getSwizzleConfig = (): SwizzleConfig => ({
  components: {
    ...Object.fromEntries(
      wrappable.map((name) => [name, { actions: { wrap: 'safe', eject: 'unsafe' } }]),
    ),
    // Docusaurus would wrap this list as if it were a component, and pages would lose all that it holds.
    MDXComponents: {
      actions: { wrap: 'forbidden', eject: 'unsafe' },
      description: 'To add a component, see manual/docusaurus.md.',
    },
  },
});

function checkPictures(portal: Portal, folders: string[]): void {
  const { darkLogo, wordmark, darkWordmark, favicon, fonts } = portal;
  const fontFiles = Object.values(fonts).flatMap((byWeight) => Object.values(byWeight ?? {}));
  for (const file of [darkLogo, wordmark, darkWordmark, favicon, ...fontFiles]) {
    if (!file || URL.canParse(file)) continue;
    if (!folders.some((folder) => isFile(path.join(path.resolve(portal.dir, folder), file))))
      reportProblem(`site.config.ts names ${file}, and static/ has no such file.`);
  }
}
