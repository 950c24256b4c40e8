import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { requireTs } from '../../core/files/requireTs';
import type * as Writing from './writeCopies';

/** The site for coding assistants: a Markdown copy of each page, the contracts and llms.txt. */
export default function markdownPlugin({ siteDir }: LoadContext): Plugin {
  return {
    name: 'markdown',
    getThemePath: () => path.join(siteDir, 'src/markdown/theme'),
    postBuild: (build) =>
      requireTs<typeof Writing>(path.join(__dirname, 'writeCopies.ts')).writeCopies(build),
  };
}
