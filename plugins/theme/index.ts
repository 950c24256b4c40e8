import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { ownFile, packageRoot } from '../../core/files/ownFile';
import type { Portal } from '../../core/settings/portal';
import { fontTags, iconTag, wholeHeaderTag } from './headTags';
import { redirectMisses } from './redirectMisses';
import { themeAliases } from './themeAliases';

/** The portal's own look, over the classic theme. `docusaurus swizzle` knows it by this name. */
export default function themePlugin(
  { baseUrl, siteConfig }: LoadContext,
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
    injectHtmlTags: () => ({
      headTags: [iconTag(portal, baseUrl), ...fontTags(baseUrl), wholeHeaderTag],
    }),
    postBuild: ({ outDir, routesPaths }) => redirectMisses(outDir, baseUrl, routesPaths, portal),
    configureWebpack: () => ({ resolve: { alias: themeAliases(siteConfig) } }),
  };
}
