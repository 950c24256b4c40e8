import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { listContracts } from '../../core/products/files/frozenVersions';
import { requireTs } from '../../core/files/requireTs';
import type * as Loading from '../../core/openapi/files/loadSiteContract';

/** Stops the build on a broken contract once, before every page that reads it would. */
export default function apiReferencePlugin({ siteDir }: LoadContext): Plugin {
  return {
    name: 'api-reference',
    async loadContent() {
      const { loadSiteContract } = requireTs<typeof Loading>(
        path.join(__dirname, '../../core/openapi/files/loadSiteContract.ts'),
      );
      for (const { file } of listContracts(siteDir)) await loadSiteContract(file);
    },
  };
}
