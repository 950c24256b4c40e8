import path, { posix } from 'node:path';
import { isObject, objectsIn, stringifyJson } from '../../core/openapi/contract/json';
import { allEntries } from '../../core/openapi/contract/listEntries';
import { findTarget } from '../../core/openapi/contract/resolve';
import type { Contract } from '../../core/openapi/contract/types';
import { removeFrom } from '../../core/openapi/files/walk';
import { stringifyYaml } from '../../core/openapi/files/yaml';
import {
  workflowPath,
  workflowsFolder,
  type Arazzo,
  type Step,
} from '../../core/openapi/workflows/arazzo';
import { listWorkflows, readWorkflow } from '../../core/openapi/workflows/files/readWorkflow';
import { sourcesOf } from '../../core/openapi/workflows/files/sourcesOf';
import { sourcePages } from '../../core/pages/files/sourcePages';
import { reportProblem } from '../../core/problems/collectProblems';
import { InputError } from '../../core/problems/InputError';
import { contractPath, controlsPath } from '../../core/products/addresses';
import { productContract } from '../../core/products/files/publishedContracts';
import { scopeOfFile } from '../../core/products/folders';
import { currentVersion } from '../../core/products/scope';
import type { Portal } from '../../core/settings/portal';
import { controlsContract } from '../../core/simulator/controls/controlsContract';

/** Each workflow that a listed page shows, by its path in the site. */
export async function publishWorkflows(portal: Portal): Promise<[path: string, text: string][]> {
  const uses = sourcePages(portal)
    .flatMap(({ listing, uses: own }) => (listing === 'listed' ? own : []))
    .filter(
      ({ name, file }) =>
        name === 'WorkflowStep' && scopeOfFile(portal.products, file).version === currentVersion,
    );
  const files: [string, string][] = [];
  for (const name of listWorkflows(path.join(portal.dir, workflowsFolder))) {
    const steps = uses.flatMap(({ props }) => (props.workflow?.[0] === name && props.step) || []);
    try {
      const text = steps.length > 0 && (await publish(name, steps, portal));
      if (text) files.push([`/${workflowPath(name)}`, text]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reportProblem(error.message);
    }
  }
  return files;
}

/** With its sources at their published addresses. Undefined if it calls what is unlisted. */
async function publish(name: string, steps: string[], portal: Portal): Promise<string | undefined> {
  const file = readWorkflow(path.join(portal.dir, workflowPath(name)));
  const sources = sourcesOf(file, portal.products);
  const published = await Promise.all(
    [...sources.values()].flatMap((product) => (product ? productContract(portal, product) : [])),
  );
  const document = shownPart(file.document, steps);

  let isListed = true;
  for (const [index, workflow] of file.document.workflows.entries()) {
    if (!document.workflows.some(({ workflowId }) => workflowId === workflow.workflowId)) continue;
    for (const [position, step] of workflow.steps.entries()) {
      const called = step.operationId ?? step.operationPath;
      if (!called || calls(step, controlsContract)) continue;
      if (published.some(({ contract }) => calls(step, contract))) continue;
      isListed = false;
      if (published.some(({ withUnlisted }) => calls(step, withUnlisted))) continue;
      throw new InputError(
        `${file.placeOf(['workflows', index, 'steps', position])}: a page shows this workflow, but no reference shows ${called}. Remove the step, or publish the operation.`,
      );
    }
  }
  if (!isListed) return undefined;
  for (const source of document.sourceDescriptions) {
    const product = sources.get(source.name);
    const address = product ? contractPath(product, currentVersion, 'yaml') : controlsPath;
    source.url = posix.relative(`/${workflowsFolder}`, address);
  }
  return stringifyYaml(document);
}

function calls({ operationId, operationPath }: Step, contract: Contract): boolean {
  if (!operationId) return findTarget(contract.document, String(operationPath)) !== undefined;
  const id = operationId.replace(/^\$sourceDescriptions\.[^.]+\./, '');
  return allEntries(contract).some((entry) => entry.operationId === id);
}

/** The workflows that hold these steps, with the workflows and components that they name. */
function shownPart(whole: Arazzo, steps: string[]): Arazzo {
  const document = structuredClone(whole);
  const { workflows } = document;
  const groups = Object.values(document.components ?? {}).filter(isObject);
  const kept = new Set<unknown>(
    steps.map((id) =>
      workflows.find((one) =>
        one.steps.some(({ stepId }) => [stepId, `${one.workflowId}.${stepId}`].includes(id)),
      ),
    ),
  );
  for (const part of kept) {
    const text = stringifyJson(part);
    const ids = [...objectsIn(part)].flatMap((node) => [node.workflowId, node.dependsOn].flat());
    for (const one of workflows) {
      if (ids.includes(one.workflowId) || text.includes(`$workflows.${one.workflowId}.`))
        kept.add(one);
    }
    for (const [name, component] of groups.flatMap((group) => Object.entries(group))) {
      if ([`.${name}"`, `/${name}"`, `/${name}/`, `.${name}}`].some((end) => text.includes(end)))
        kept.add(component);
    }
  }
  for (const list of [workflows, ...groups]) removeFrom(list, (part) => !kept.has(part));

  const holders = [document, document.info, ...document.sourceDescriptions, document.components];
  for (const holder of [...holders, ...workflows, ...workflows.flatMap((one) => one.steps)])
    removeFrom(holder ?? {}, (_value, key) => key.startsWith('x-'));
  return document;
}
