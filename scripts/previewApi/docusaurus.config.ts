import path from 'node:path';
import type { Config } from '@docusaurus/types';
import { withBlocks } from '../../plugins/blocks';
import { baseConfig } from '../../plugins/preset/baseConfig';

/** The portal's theme around a single page. buildPreview.ts writes that page and names its folder. */
export default function createConfig(): Config {
  return {
    ...baseConfig(),
    // A contract's descriptions may link to pages of the site that it was written for.
    onBrokenLinks: 'ignore',
    onBrokenAnchors: 'ignore',
    customFields: { isPreview: true },
    plugins: [
      [
        '@docusaurus/plugin-content-docs',
        { path: process.env.PREVIEW_PAGES, routeBasePath: '/', ...withBlocks },
      ],
      path.join(__dirname, '../../plugins/search/index.ts'),
    ],
  };
}
