import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { requireTs } from '../../core/files/requireTs';
import type * as Registry from './registry';
import { remarkBlocks } from './remarkBlocks';

const blockNames = Object.keys(
  requireTs<typeof Registry>(path.join(__dirname, 'registry.ts')).blocks,
);

/** The options that let a docs or pages plugin's MDX use blocks. */
export const withBlocks = { beforeDefaultRemarkPlugins: [[remarkBlocks, { names: blockNames }]] };

export default function blocksPlugin({ siteDir, baseUrl }: LoadContext): Plugin {
  return {
    name: 'blocks',
    getClientModules: () => [path.join(siteDir, 'src/blocks/clientModule.ts')],
    configureWebpack(config) {
      const { cache } = (config.experiments ?? {}) as { cache?: { version: string } };
      if (cache) cache.version += `-${rendererVersion(siteDir, baseUrl)}`;
      return {};
    },
  };
}

/** Cached pages and blocks depend on the code and settings that made them, which the cache cannot see. */
function rendererVersion(siteDir: string, baseUrl: string): string {
  requireTs(path.join(__dirname, 'blockLoader.ts'));
  const ownFiles = Object.keys(createRequire(__filename).cache).filter(
    (file) =>
      file.startsWith(siteDir) && !/^(node_modules|scripts)/.test(path.relative(siteDir, file)),
  );
  const hash = createHash('sha256').update(baseUrl);
  for (const file of [
    ...ownFiles.sort(),
    path.join(__dirname, 'remarkBlocks.ts'),
    path.join(__dirname, 'readProps.ts'),
  ]) {
    hash.update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 12);
}
