import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { PostCssOptions } from '@docusaurus/types';
import { ownFile } from '../../core/files/ownFile';
import { readText } from '../../core/files/readText';

/**
 * Leaves postcss-preset-env to the owner's styles. The minifier adds what the others need, and the
 * preset, with a search for its config beside each file, would take a sixth of a cold build.
 */
export function forOwnersStyles(options: PostCssOptions, siteDir: string): PostCssOptions {
  const mentions = [...readdirSync(siteDir), readText(path.join(siteDir, 'package.json'))];
  const config = mentions.some((text) => text.includes('postcss'));
  // postcss-loader takes a function too. Later plugins still find the options on it, and change them.
  const byFile = Object.assign(
    ({ resourcePath }: { resourcePath: string }): PostCssOptions => {
      const isOwners =
        !resourcePath.startsWith(ownFile('.')) && !/[\\/]node_modules[\\/]/.test(resourcePath);
      const plugins = byFile.plugins.filter(
        (plugin) => isOwners || !(Array.isArray(plugin) && /postcss-preset-env/.test(plugin[0])),
      );
      return { ...byFile, plugins };
    },
    { config, ...options },
  );
  return byFile as unknown as PostCssOptions;
}
