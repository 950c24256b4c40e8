import path, { posix } from 'node:path';
import { stringify } from 'yaml';
import { workflowPath, workflowsFolder } from '../../core/openapi/workflows/arazzo';
import { listWorkflows, readWorkflow } from '../../core/openapi/workflows/files/readWorkflow';
import { sourcesOf } from '../../core/openapi/workflows/files/sourcesOf';
import { reportProblem } from '../../core/problems/collectProblems';
import { InputError } from '../../core/problems/InputError';
import { contractPath, controlsPath } from '../../core/products/addresses';
import { currentVersion } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';

/** Each workflow by its path in the site, with its sources at their published addresses. */
export function publishWorkflows({ dir, products }: Portal): [path: string, text: string][] {
  return listWorkflows(path.join(dir, workflowsFolder)).flatMap((name): [string, string][] => {
    try {
      const file = readWorkflow(path.join(dir, workflowPath(name)));
      const sources = sourcesOf(file, products);
      const sourceDescriptions = file.document.sourceDescriptions.map((source) => {
        const product = sources.get(source.name);
        const published = product ? contractPath(product, currentVersion, 'yaml') : controlsPath;
        return { ...source, url: posix.relative(`/${workflowsFolder}`, published) };
      });
      const text = stringify({ ...file.document, sourceDescriptions }, { lineWidth: 0 });
      return [[`/${workflowPath(name)}`, text]];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reportProblem(error.message);
      return [];
    }
  });
}
