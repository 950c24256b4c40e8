import path from 'node:path';
import type { Config } from '@docusaurus/types';
import { reportInPage } from '../../core/problems/files/pageProblems';
import { fillAllTokens, fillTokens } from '../../core/settings/fillTokens';
import type { Portal } from '../../core/settings/portal';
import { localAddress, noOrigin, readAddress } from '../../core/settings/readAddress';
import { warnOfFrontMatter } from './fixedSettings';

/** The colours of src/blocks/code.css, for the theme's own CodeBlock. */
const codeTheme = {
  plain: { color: 'var(--code-text)', backgroundColor: 'var(--code-bg)' },
  styles: Object.entries({
    comment: 'var(--code-muted)',
    keyword: '#d2b0ff',
    'string inserted attr-value': '#8ee6c0',
    'number boolean': '#ffc48a',
    'function tag': '#92c4ff',
    property: '#b9c6ff',
    deleted: '#ff9499',
  }).map(([types, color]) => ({ types: types.split(' '), style: { color } })),
};

/** Returns an address that Docusaurus leaves alone, so that the mistake is reported once. */
function missing(what: string, file: string, line: number | undefined, url: string): string {
  reportInPage(path.resolve(file), line, `there is no ${what} ${url}.`);
  return 'pathname:///';
}

/** The Docusaurus settings that the portal and a contract's preview share. */
export function baseConfig(portal: Portal, env: NodeJS.ProcessEnv): Config {
  const address = readAddress(env, portal);
  const siteUrl = address.url.replace(noOrigin, localAddress) + address.baseUrl.slice(0, -1);
  return {
    title: 'Docs',
    titleDelimiter: '|',
    ...address,
    trailingSlash: false,
    staticDirectories: [
      'static',
      path.relative(portal.dir, path.join(__dirname, '../theme/static')),
    ],
    baseUrlIssueBanner: false,
    onBrokenLinks: 'throw',
    onBrokenAnchors: 'throw',
    onDuplicateRoutes: 'throw',
    future: {
      faster: {
        swcJsLoader: true,
        swcJsMinimizer: true,
        swcHtmlMinimizer: true,
        lightningCssMinimizer: true,
        mdxCrossCompilerCache: true,
        rspackBundler: true,
        rspackPersistentCache: true,
        ssgWorkerThreads: false,
      },
    },
    markdown: {
      emoji: false,
      hooks: {
        onBrokenMarkdownLinks: ({ sourceFilePath, node, url }) =>
          missing('page', sourceFilePath, node.position?.start.line, url),
        onBrokenMarkdownImages: ({ sourceFilePath, node, url }) =>
          missing('picture', sourceFilePath, node.position?.start.line, url),
      },
      preprocessor: ({ filePath, fileContent }) =>
        fillTokens(fileContent.replaceAll('%siteUrl%', siteUrl), portal, filePath),
      async parseFrontMatter({ defaultParseFrontMatter, ...file }) {
        const { frontMatter, content } = await defaultParseFrontMatter(file).catch(
          ({ reason, message, mark }: Error & { reason?: string; mark?: { line: number } }) => {
            reportInPage(
              file.filePath,
              mark && mark.line + 1,
              `the front matter is not valid YAML: ${reason ?? message}.`,
            );
            return { frontMatter: {}, content: '' };
          },
        );
        warnOfFrontMatter(frontMatter, file.filePath);
        return { frontMatter: fillAllTokens(frontMatter, portal, file.filePath), content };
      },
    },
    // Dark mode is one of the reader's preferences, so the theme's own switch is off.
    themeConfig: {
      image: portal.socialImage,
      colorMode: { disableSwitch: true },
      prism: { theme: codeTheme },
    },
  };
}
