import type { LoadContext, Plugin } from '@docusaurus/types';
import { writeFile } from '../../core/files/tree';
import { allEntries } from '../../core/openapi/contract/listEntries';
import type { Contract } from '../../core/openapi/contract/types';
import { askOfHiddenSince } from '../../core/openapi/files/internal/hiddenSince';
import { reportWarnings } from '../../core/openapi/files/reportWarnings';
import { reportProblem } from '../../core/problems/collectProblems';
import { warnOnce } from '../../core/problems/warnOnce';
import { loadContracts, productContract } from '../../core/products/files/publishedContracts';
import { currentVersion } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { checkListings } from './checkListings';
import { downloads } from './downloads';

/** Checks the contracts before any page reads them, and publishes their downloads. */
export default function contractsPlugin(
  { baseUrl }: LoadContext,
  { portal }: { portal: Portal },
): Plugin {
  return {
    name: 'contracts',
    async loadContent() {
      for (const { product, version, withUnlisted, whole } of await loadContracts(portal)) {
        // A frozen contract cannot be mended, and was checked while it was current.
        if (version === currentVersion) {
          reportWarnings(whole, portal.strictContracts);
          warnOfUnshown(whole, withUnlisted);
        } else {
          const { hidden } = (await productContract(portal, product)).whole;
          const questions = askOfHiddenSince(withUnlisted, hidden);
          if (questions.length > 0) reportProblem(questions.join('\n'));
        }
      }
    },
    allContentLoaded: ({ allContent }) => checkListings(allContent, portal, baseUrl),
    async postBuild({ outDir }) {
      for (const [file, text] of await downloads(portal)) writeFile(outDir, file, text);
    },
  };
}

function warnOfUnshown(whole: Contract, shown: Contract): void {
  const count = allEntries(whole).length - allEntries(shown).length;
  if (count === 0) return;
  warnOnce(
    `${whole.name}: no reference page shows ${count} of its operations and events, so they are in no download either. Show them, or mark them x-internal.`,
  );
}
