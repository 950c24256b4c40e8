import { reportProblem } from '../../problems/collectProblems';
import { warnOnce } from '../../problems/warnOnce';
import type { LoadedContract } from '../contract/types';
import { checkExamples } from './checkExamples';

/** Lists all that is wrong with a contract that can be shown. Only a strict build fails of it. */
export function reportWarnings(contract: LoadedContract, isStrict: boolean): void {
  const { warnings, lesserWarnings } = checkExamples(contract);
  if (isStrict && warnings.length > 0) {
    const advice = 'To build in spite of these, set strictContracts: false in site.config.ts.';
    reportProblem([...warnings, advice].join('\n'));
  }
  [...(isStrict ? [] : warnings), ...lesserWarnings].forEach(warnOnce);
}
