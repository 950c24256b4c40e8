import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Options as DocsOptions } from '@docusaurus/plugin-content-docs';
import type { Options as ClassicOptions } from '@docusaurus/preset-classic';
import type { Config, LoadContext, Plugin, PluginConfig, PresetConfig } from '@docusaurus/types';
import { docsFolders, type DocsFolder } from '../../core/products/folders';
import { readRedirects } from '../../core/redirects/readRedirects';
import type { DocusaurusSettings } from '../../core/settings/docusaurusSettings';
import { hasHome, type Portal } from '../../core/settings/portal';
import analytics from '../analytics';
import blocks, { remarkBlocks, remarkFences, remarkTables } from '../blocks';
import contracts from '../contracts';
import coverage, { remarkWithoutCoverage } from '../coverage';
import home from '../home';
import markdown from '../markdown';
import mcp from '../mcp';
import redirects from '../redirects';
import search, { searchConfig } from '../search';
import simulator from '../simulator';
import site from '../site';
import { baseConfig } from './baseConfig';
import { withOwnerSettings } from './ownerSettings';
import { sidebarGenerator } from './sidebars';
import { remarkTranslatedLinks } from './remarkTranslatedLinks';

/** The whole portal: settings in, a Docusaurus config out. */
export function portalConfig(
  portal: Portal,
  env: NodeJS.ProcessEnv,
  added: DocusaurusSettings = {},
): Config {
  return withOwnerSettings(ownConfig(portal, env), portal, added);
}

function ownConfig(portal: Portal, env: NodeJS.ProcessEnv): Config {
  const base = baseConfig(portal, env);
  const hosted = searchConfig(env);
  const remark = [
    remarkTables,
    remarkBlocks,
    ...(existsSync(path.join(portal.dir, 'i18n')) ? [() => remarkTranslatedLinks(portal)] : []),
    ...(portal.providersFile ? [] : [remarkWithoutCoverage]),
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

  return {
    ...base,
    themeConfig: { ...base.themeConfig, ...hosted.themeConfig },
    presets: [classic({ docs: firstDocs, pages: mdx, sitemap: { ignorePatterns: ['**/search'] } })],
    plugins: [
      ...otherDocs.map((options): PluginConfig => [
        '@docusaurus/plugin-content-docs',
        { ...options },
      ]),
      ['@docusaurus/plugin-client-redirects', { redirects: readRedirects(portal.redirects).pages }],
      given(analytics, { env }),
      ...[site, blocks, contracts, simulator, search, markdown, mcp, redirects].map((plugin) =>
        given(plugin, { portal }),
      ),
      hasHome(portal) && given(home, { portal }),
      portal.providersFile !== undefined && given(coverage, { portal }),
    ],
    themes: hosted.themes,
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
      classic({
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
    plugins: [site, blocks, simulator, search, markdown, mcp].map((plugin) =>
      given(plugin, { portal }),
    ),
  };
}

function classic(options: ClassicOptions): PresetConfig {
  const theme = { customCss: ['./src/css/index.css'] };
  return ['classic', { ...options, theme, blog: false, debug: false }];
}

/** Options in the config's own [plugin, options] form would be copied into every page's script. */
function given<Options>(
  plugin: (context: LoadContext, options: Options) => Plugin,
  options: Options,
): PluginConfig {
  return (context) => plugin(context, options);
}
