import { renderToStaticMarkup } from 'react-dom/server';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { checkExamples } from '../../core/openapi/files/checkExamples';
import { loadContract } from '../../core/openapi/files/loadContract';
import { describeInfo } from '../../core/openapi/reference/describeInfo';
import { describeReference } from '../../core/openapi/reference/describeReference';
import { languages } from '../../core/openapi/requests/languages';
import { InputError } from '../../core/problems/InputError';
import { describeResources } from '../../core/resources/infer/describeResources';
import { slimContracts } from '../../core/simulator/contract/slimContracts';
import { renderReference } from '../../plugins/blocks/reference/renderReference';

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
export async function checkFile(file: string, overlayFiles: string[] = []): Promise<Findings> {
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
    const model = describeReference(contract, [...operations, ...events]);
    renderToStaticMarkup(
      renderReference({ ...model, parts: describeInfo(contract, String) }).element,
    );
    const requests = model.groups
      .flatMap(({ entries }) => entries.flatMap(({ samples }) => samples))
      .flatMap(({ panels }) => panels.flatMap(({ request }) => request ?? []));
    for (const { write } of Object.values(languages)) requests.forEach((one) => write(one));
    slimContracts([{ product: 'api', version: 'current', contract }]);
    findings.resources = describeResources(contract);
    return { ...findings, operations: operations.length, events: events.length };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...findings, error: error.message };
  }
}
