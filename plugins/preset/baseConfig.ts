import path from 'node:path';
import type { Config } from '@docusaurus/types';
import { site } from '../../site.config';
import { fillTokens } from '../../core/settings/fillTokens';
import { readAddress } from '../../core/settings/readAddress';
import { checkSiteConfig } from '../../core/settings/siteConfig';

/** The part of the config that the portal and a contract's preview share. */
export function baseConfig(): Config {
  checkSiteConfig(site);
  return {
    title: 'Docs',
    titleDelimiter: '|',
    ...readAddress(process.env),
    trailingSlash: false,
    staticDirectories: ['static', 'plugins/site/static'],
    baseUrlIssueBanner: false,
    onBrokenLinks: 'throw',
    onBrokenAnchors: 'throw',
    onDuplicateRoutes: 'throw',
    future: { faster: { ssgWorkerThreads: false, ...fasterBuilds } },
    markdown: {
      emoji: false,
      hooks: { onBrokenMarkdownLinks: 'throw' },
      preprocessor: ({ filePath, fileContent }) => fillTokens(fileContent, site, filePath),
      async parseFrontMatter({ defaultParseFrontMatter, ...file }) {
        const { frontMatter, content } = await defaultParseFrontMatter(file);
        const inJson = (value: string): string => JSON.stringify(value).slice(1, -1);
        const filled = fillTokens(JSON.stringify(frontMatter), site, file.filePath, inJson);
        return { frontMatter: JSON.parse(filled), content };
      },
    },
    themes: [
      ['@docusaurus/theme-classic', { customCss: './src/css/index.css' }],
      path.join(__dirname, '../site/index.ts'),
      path.join(__dirname, '../blocks/index.ts'),
    ],
    // Dark mode is one of the preferences in src/preferences, so the theme's own switch is off.
    themeConfig: { image: site.socialImage, colorMode: { disableSwitch: true } },
  };
}

const fasterBuilds = {
  swcJsLoader: true,
  swcJsMinimizer: true,
  swcHtmlMinimizer: true,
  lightningCssMinimizer: true,
  mdxCrossCompilerCache: true,
  rspackBundler: true,
  rspackPersistentCache: true,
};
