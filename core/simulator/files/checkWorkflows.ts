import path from 'node:path';
import { buildRequest } from '../../openapi/requests/buildRequest';
import { checkRequest } from '../../openapi/requests/checkRequest';
import { workflowPath, workflowsFolder, type WorkflowFile } from '../../openapi/workflows/arazzo';
import { carriedValue, readOutputs, valueAt, withValueAt } from '../../openapi/workflows/carried';
import { listWorkflows, readWorkflow } from '../../openapi/workflows/files/readWorkflow';
import { sourcesOf } from '../../openapi/workflows/files/sourcesOf';
import { WorkflowReader, type ShownStep } from '../../openapi/workflows/WorkflowReader';
import { InputError } from '../../problems/InputError';
import { currentVersion } from '../../products/scope';
import type { Portal } from '../../settings/portal';
import { parseOrUndefined } from '../contract/json';
import { controlsProduct } from '../contract/types';
import { controlsContract } from '../controls/controlsContract';
import { freshSimulator, outcomeOf, requestOf } from './checkSamples';
import type { Sources } from './readSources';

type Outputs = Record<string, Record<string, unknown>>;

/** A sentence for each workflow that a reader could not follow to its end. */
export async function checkWorkflows(portal: Portal, sources: Sources): Promise<string[]> {
  const failures: string[] = [];
  for (const name of listWorkflows(path.join(portal.dir, workflowsFolder))) {
    try {
      const file = readWorkflow(path.join(portal.dir, workflowPath(name)));
      const products = [...sourcesOf(file, portal.products)].map(
        ([source, product]) => [source, product?.slug ?? controlsProduct] as const,
      );
      failures.push(...(await runWorkflow(file, new Map(products), sources)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push(`The workflow ${name} was not run. ${error.message}`);
    }
  }
  return failures;
}

/** `products` gives the product of each source description. It stops at the first step that fails. */
export async function runWorkflow(
  file: WorkflowFile,
  products: Map<string, string>,
  sources: Sources,
): Promise<string[]> {
  const contracts = [...products].map(([source, product]) => {
    const own = sources.whole.find((one) => one.product === product);
    return [source, own?.contract ?? controlsContract] as const;
  });
  const reader = new WorkflowReader(file, new Map(contracts));
  const simulator = freshSimulator(sources);
  const outputs: Outputs = {};
  const steps = file.document.workflows[0].steps.flatMap(({ stepId, successCriteria }) =>
    reader.requestsOf(stepId).map((step) => {
      // A step that runs another workflow has several requests, and its criteria are about none.
      const criteria = (step.data.step === stepId && successCriteria) || [];
      return { stepId, step, criteria: criteria as { condition?: string }[] };
    }),
  );
  for (const { stepId, step, criteria } of steps) {
    const product = products.get(step.source);
    const { operationId } = step.entry;
    const isMissing =
      product === controlsProduct &&
      !sources.contracts.at(-1)?.operations.some(({ id }) => id === operationId);
    const fail = (cause: string): string[] => [
      `${reader.placeOf(stepId)}: the step ${stepId} cannot be run: ${cause}`,
    ];
    if (isMissing) return fail(`no handler in simulation/ answers ${operationId}.`);
    const response = await simulator.fetch(carriedRequest(step, outputs), {
      product,
      version: currentVersion,
    });
    const body = parseOrUndefined(await response.text());
    const conditions = criteria.flatMap(({ condition }) => condition ?? []);
    const broken = conditions.find((one) => holds(one, response.status, body) === false);
    if (broken) return fail(`${broken} is false of its answer, which is ${outcomeOf(response)}`);
    const expectsStatus = conditions.some((one) => one.includes('$statusCode'));
    if (!expectsStatus && response.status >= 400) return fail(`it gives ${outcomeOf(response)}`);
    outputs[step.data.step] = readOutputs(step.data, body, response.headers, response.status);
  }
  return [];
}

/** The step's request, with what earlier steps gave in the place of the examples. */
function carriedRequest(shown: ShownStep, outputs: Outputs): Request {
  const { contract, entry, request, values, data } = shown;
  const carried = { ...request };
  const variables: Record<string, string> = {};
  for (const taken of data.takes) {
    const { in: place, name } = taken;
    const value = carriedValue(taken, (step, output) => outputs[step]?.[output]);
    if (value === undefined) continue;
    if (place === 'credential') variables[name] = String(value);
    else if (place === 'body') carried.body = withValueAt(carried.body, name, value);
    else {
      const key = place === 'header' || place === 'cookie' ? (`${place}s` as const) : place;
      carried[key] = { ...carried[key], [name]: value };
    }
  }
  const given = { ...checkRequest(contract, entry, carried), extraHeaders: values.extraHeaders };
  const sample = buildRequest(contract, entry, given);
  return requestOf(sample, variables);
}

/** Judges one comparison of the status or a body's field with a literal, and no other condition. */
function holds(condition: string, status: number, body: unknown): boolean | undefined {
  const pattern = /^\$(?:statusCode|response\.body#(\S*)) *(==|!=|<=?|>=?) *('[^']*'|[\w.-]+)$/;
  const [, pointer, operator = '', literal] = pattern.exec(condition.trim()) ?? [];
  if (literal === undefined) return undefined;
  const actual = pointer === undefined ? status : (valueAt(body, pointer) ?? null);
  const expected = literal.replace(/^'|'$/g, '');
  // Arazzo compares texts without regard to letter case.
  const isEqual = String(actual).toLowerCase() === expected.toLowerCase();
  if (operator === '==' || operator === '!=') return isEqual === (operator === '==');
  const excess = Number(actual) - Number(expected);
  return (
    (operator.endsWith('=') && excess === 0) || (operator[0] === '<' ? excess < 0 : excess > 0)
  );
}
