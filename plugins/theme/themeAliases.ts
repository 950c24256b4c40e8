import path from 'node:path';
import type { DocusaurusConfig } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { switchedAlias } from '../../core/files/switchedAlias';

// No option replaces these files of Docusaurus. If an upgrade moves one, resolving it fails the build.

/** Code is highlighted at build time, so the theme's Prism would be dead weight on every page. */
const themePrism = require.resolve('@docusaurus/theme-classic/lib/prism-include-languages.js');
const themeColorMode = require.resolve(
  path.join(require.resolve('@docusaurus/theme-common'), '../contexts/colorMode.js'),
);
const corePrefetch = require.resolve('@docusaurus/core/lib/client/prefetch.js');
const corePreload = require.resolve('@docusaurus/core/lib/client/preload.js');

const both = (file: string, other: string | false): Record<string, string | false> => ({
  [file]: other,
  [file.replace(/\.js$/, '')]: other,
});

/** The modules that the bundler takes in place of others. */
export function themeAliases(
  config: DocusaurusConfig,
  generatedDir: string,
): Record<string, string | false> {
  const ownerParts = 'src/shell/OwnerParts';
  return {
    ...both(themePrism, false),
    ...both(themeColorMode, ownFile('src/preferences/colorMode')),
    ...both(corePrefetch, ownFile('src/shell/prefetch')),
    nprogress$: ownFile('src/shell/progressBar'),
    ...switchedAlias(
      generatedDir,
      ownerParts,
      `${ownerParts}/${needsOwnerParts(config) ? 'index' : 'none'}`,
    ),
  };
}

export const lessOfTslib = {
  resource: require.resolve('@docusaurus/utils-common'),
  resolve: { alias: { tslib$: ownFile('src/shell/importDefault') } },
};

/** Only the router's own loading of a page is wrapped, and not that on hovering over a link. */
export const stayingOffline = {
  resource: require.resolve('@docusaurus/core/lib/client/PendingNavigation.js'),
  resolve: { alias: both(corePreload, ownFile('src/offline/loadPage')) },
};

/** The blog's pages need the theme's providers, as the bar, the items and the footer do. */
function needsOwnerParts({ themeConfig, presets, plugins }: DocusaurusConfig): boolean {
  const { announcementBar, footer, navbar } = themeConfig as {
    announcementBar?: object;
    footer?: object;
    navbar?: { items?: object[] };
  };
  const hasBlog = [...presets, ...plugins].some((entry) => {
    const [name, options] = [entry].flat() as [unknown, { blog?: unknown }?];
    return String(name).endsWith('content-blog') || options?.blog;
  });
  return Boolean(announcementBar ?? footer ?? (navbar?.items?.length || hasBlog));
}
