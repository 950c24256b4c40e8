import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Options as DocsOptions } from '@docusaurus/plugin-content-docs';
import type { Options as ClassicOptions } from '@docusaurus/preset-classic';
import type { Config, PluginConfig, PresetConfig } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { docsFolders, type DocsFolder } from '../../core/products/folders';
import { readRedirects } from '../../core/redirects/readRedirects';
import { hasHome, type Portal } from '../../core/settings/portal';
import { noOrigin } from '../../core/settings/readAddress';
import analytics from '../analytics';
import { remarkBlocks, remarkFences, remarkTables } from '../blocks';
import { changelogPlugin } from '../changelog';
import coverage, { remarkWithoutCoverage } from '../coverage';
import goingLive from '../goingLive';
import home from '../home';
import { given, referencePlugins } from '../preset/referencePlugins';
import redirects from '../redirects';
import { searchConfig } from '../search';
import theme from '../theme';
import { baseConfig } from './baseConfig';
import { withOwnerSettings } from './ownerSettings';
import { sidebarGenerator } from './sidebars';
import { remarkMistakes } from './remarkMistakes';
import { remarkTranslatedLinks } from './remarkTranslatedLinks';

/** The whole portal: settings in, a Docusaurus config out. */
export const portalConfig = (portal: Portal, env: NodeJS.ProcessEnv): Config =>
  withOwnerSettings(ownConfig(portal, env), portal);

function ownConfig(portal: Portal, env: NodeJS.ProcessEnv): Config {
  const base = baseConfig(portal, env);
  const hosted = searchConfig(env);
  const remark = [
    remarkMistakes(portal),
    remarkTables,
    remarkBlocks,
    ...(existsSync(path.join(portal.dir, 'i18n')) ? [() => remarkTranslatedLinks(portal)] : []),
    ...(portal.coverageLists.length > 0 ? [] : [remarkWithoutCoverage]),
  ];
  const mdx = { beforeDefaultRemarkPlugins: remark, remarkPlugins: [remarkFences] };
  const docsOf = (folder: DocsFolder): DocsOptions => ({
    ...mdx,
    id: folder.instance,
    path: folder.folder,
    routeBasePath: folder.route || '/',
    sidebarPath: './sidebars.ts',
    sidebarItemsGenerator: sidebarGenerator(portal, folder),
    lastVersion: 'current',
    versions: { current: { label: folder.versionLabel } },
  });
  const [firstDocs, ...otherDocs] = docsFolders(portal.products).map(docsOf);

  const lastmod =
    portal.docusaurus?.docs && portal.docusaurus.docs.showLastUpdateTime ? ('date' as const) : null;
  const sitemap = base.url !== noOrigin && { ignorePatterns: ['**/search'], lastmod };

  return {
    ...base,
    themeConfig: { ...base.themeConfig, ...hosted.themeConfig },
    presets: [classic(portal, { docs: firstDocs, pages: mdx, sitemap })],
    plugins: [
      ...otherDocs.map((options): PluginConfig => [
        '@docusaurus/plugin-content-docs',
        { ...options },
      ]),
      ['@docusaurus/plugin-client-redirects', { redirects: readRedirects(portal.redirects).pages }],
      given(analytics, { env }),
      ...referencePlugins(portal),
      given(redirects, { portal }),
      changelogPlugin(portal, mdx),
      given(goingLive, { portal }),
      hasHome(portal) && given(home, { portal }),
      portal.coverageLists.length > 0 && given(coverage, { portal }),
    ],
    themes: [...(hosted.themes ?? []), given(theme, { portal })],
  };
}

/** The portal's theme and search around the pages of one folder, with none of its own routes. */
export function previewConfig(settings: Portal, pages: string, env: NodeJS.ProcessEnv): Config {
  const portal = {
    ...settings,
    isPreview: true,
    strictContracts: false,
    previewContract: env.PREVIEW_CONTRACT,
  };
  const docs = {
    path: pages,
    routeBasePath: '/',
    beforeDefaultRemarkPlugins: [remarkBlocks],
    remarkPlugins: [remarkFences],
  };
  return {
    ...baseConfig(portal, env),
    // A contract's descriptions may link to pages of the site that it was written for.
    onBrokenLinks: 'ignore',
    onBrokenAnchors: 'ignore',
    presets: [
      classic(portal, {
        docs: {
          ...docs,
          disableVersioning: portal.products.some(
            ({ instance, frozen }) => instance === 'default' && frozen.length > 0,
          ),
        },
        pages: false,
        sitemap: false,
      }),
    ],
    plugins: referencePlugins(portal),
    themes: [given(theme, { portal })],
  };
}

function classic({ dir }: Portal, options: ClassicOptions): PresetConfig {
  // Relative, because every page's script holds these options.
  const customCss = [path.relative(dir, ownFile('src/css/index.css'))];
  return ['classic', { ...options, theme: { customCss }, blog: false, debug: false }];
}
