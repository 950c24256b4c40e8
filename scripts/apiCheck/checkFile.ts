import { objectsIn } from '../../core/openapi/contract/json';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { checkExamples } from '../../core/openapi/files/checkExamples';
import { loadContract } from '../../core/openapi/files/loadContract';
import { describeOnce } from '../../core/openapi/reference/describeOnce';
import { languages } from '../../core/openapi/requests/languages';
import { InputError } from '../../core/problems/InputError';
import { describeResources } from '../../core/resources/infer/describeResources';

export interface Findings {
  /** Set if the contract cannot be shown. */
  error?: string;
  warnings: string[];
  operations: number;
  events: number;
  /** What the simulator infers, as lines of text. */
  resources: string[];
}

/** Does all with a contract that a build would, and writes nothing. */
export async function checkFile(
  file: string,
  overlayFiles: string[] = [],
  withResources = false,
): Promise<Findings> {
  const findings: Findings = { warnings: [], operations: 0, events: 0, resources: [] };
  try {
    const overlays = overlayFiles.map((one) => ({ file: one, optional: false }));
    const contract = await loadContract(file, { overlays });
    const { warnings, lesserWarnings } = checkExamples(contract);
    findings.warnings = [...warnings, ...lesserWarnings];
    const [operations, events] = [
      listEntries(contract, 'operation'),
      listEntries(contract, 'event'),
    ];
    const requests = describeOnce(contract);
    for (const { write } of Object.values(languages)) requests.forEach((one) => write(one));
    // Inference takes as long as all the rest, and can only find fault with the owner's corrections.
    const isCorrected = [...objectsIn(contract.document)].some((one) => 'x-simulator' in one);
    if (withResources || isCorrected) findings.resources = describeResources(contract);
    return { ...findings, operations: operations.length, events: events.length };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...findings, error: error.message };
  }
}
