import { InputError } from '../../problems/InputError';
import { findOperation, pick } from '../contract/findEntry';
import { listEntries, type Entry } from '../contract/listEntries';
import { pathOfRef } from '../contract/resolve';
import type { Contract } from '../contract/types';
import type { Step, StepParameter, Workflow, WorkflowFile } from './arazzo';

/** A workflow, on its own or as another's step runs it. */
export interface Scope {
  workflow: Workflow;
  caller?: Position;
}

export interface Position {
  scope: Scope;
  step: Step;
}

export interface Operation {
  /** The name of its source description. */
  source: string;
  contract: Contract;
  entry: Entry;
}

/** Finds the steps of a file, and what each one calls. */
export class Positions {
  /** The file as something in which the `$ref`s of its inputs can be looked up. */
  readonly contract: Contract;
  private readonly byName = new Map<string, Position>();

  /** `contracts` holds the contract of each source description, by its name. */
  constructor(
    private readonly file: WorkflowFile,
    private readonly contracts: Map<string, Contract>,
  ) {
    const { name, document } = file;
    this.contract = { name: `the workflow ${name}`, files: [], document } as unknown as Contract;
    for (const workflow of document.workflows) {
      for (const step of workflow.steps) {
        const names = [step.stepId, `${workflow.workflowId}.${step.stepId}`];
        for (const one of names.filter((free) => !this.byName.has(free)))
          this.byName.set(one, { scope: { workflow }, step });
      }
    }
  }

  /** `stepId` is the first step of that name in the file, and `workflowId.stepId` any other. */
  find(name: string): Position {
    return pick(this.byName, name, 'step', this.contract.name);
  }

  /** The name under which Run keeps a step's outputs. */
  nameOf({ scope: { workflow, caller }, step }: Position): string {
    if (caller) return `${this.nameOf(caller)}/${step.stepId}`;
    const isFirst = this.byName.get(step.stepId)?.step === step;
    return isFirst ? step.stepId : `${workflow.workflowId}.${step.stepId}`;
  }

  placeOf({ scope: { workflow }, step }: Position): string {
    const index = this.file.document.workflows.indexOf(workflow);
    return this.file.placeOf(['workflows', index, 'steps', workflow.steps.indexOf(step)]);
  }

  earlier(stepId: string, scope: Scope, before?: Position): Position {
    const { steps } = scope.workflow;
    const earlier = before ? steps.slice(0, steps.indexOf(before.step)) : steps;
    const byId = new Map(earlier.map((step) => [step.stepId, step]));
    return { scope, step: pick(byId, stepId, 'earlier step', 'the workflow') };
  }

  scopeOf(workflowId: string): Scope {
    if (workflowId.startsWith('$sourceDescriptions.'))
      throw new InputError(`a page cannot show ${workflowId}, a workflow of another file.`);
    const byId = new Map(this.file.document.workflows.map((one) => [one.workflowId, one]));
    return { workflow: pick(byId, workflowId, 'workflow', 'the file') };
  }

  /** The workflow that a step runs, if it runs one. */
  calledBy(caller: Position): Scope | undefined {
    if (!caller.step.workflowId) return undefined;
    const { workflow } = this.scopeOf(caller.step.workflowId);
    for (let above: Position | undefined = caller; above; above = above.scope.caller) {
      if (above.scope.workflow === workflow)
        throw new InputError(`the workflow ${workflow.workflowId} runs itself.`);
    }
    return { workflow, caller };
  }

  /** The workflow's parameters and the step's own, which take their place. */
  parametersOf({ scope, step }: Position): StepParameter[] {
    const reusable = new Map(Object.entries(this.file.document.components?.parameters ?? {}));
    const all = [scope.workflow, step]
      .flatMap((one) => one.parameters ?? [])
      .map((one) => {
        if (typeof one.reference !== 'string') return one as StepParameter;
        const key = one.reference.replace('$components.parameters.', '');
        const found = pick(reusable, key, 'reusable parameter', 'the workflow');
        return { ...found, value: one.value ?? found.value };
      });
    return [...new Map(all.map((one) => [`${one.in} ${one.name}`, one])).values()];
  }

  operationOf({ operationId, operationPath, channelPath }: Step): Operation {
    if (operationPath) return this.operationAt(operationPath);
    if (channelPath) throw new InputError('a page cannot show a step on an AsyncAPI channel.');
    if (!operationId)
      throw new InputError('a step needs an operationId, an operationPath or a workflowId.');
    const [, stated, id = operationId] =
      /^\$sourceDescriptions\.([\w-]+)\.(.+)$/.exec(operationId) ?? [];
    const [first = ''] = this.contracts.keys();
    const [holder = first] =
      [...this.contracts].find(([, one]) =>
        listEntries(one, 'operation').some((entry) => entry.operationId === id),
      ) ?? [];
    const source = stated ?? holder;
    const contract = pick(this.contracts, source, 'source', 'the workflow');
    return { source, contract, entry: findOperation(contract, id) };
  }

  private operationAt(address: string): Operation {
    const [, source] = /^\{\$sourceDescriptions\.([\w-]+)\.url\}#\/paths\//.exec(address) ?? [];
    if (!source)
      throw new InputError(
        'an operationPath reads {$sourceDescriptions.NAME.url}#/paths/PATH/METHOD.',
      );
    const contract = pick(this.contracts, source, 'source', 'the workflow');
    const [, written = '', method] = pathOfRef(address) ?? [];
    const path = written.replace(/%7B/gi, '{').replace(/%7D/gi, '}');
    const entries = listEntries(contract, 'operation');
    // A pointer that ends at the path is clear enough where that has one operation.
    const [only, other] = entries.filter(({ name }) => name === path);
    if (only && !other && !method) return { source, contract, entry: only };
    const byRoute = new Map(entries.map((entry) => [`${entry.method} ${entry.name}`, entry]));
    const entry = pick(byRoute, `${method ?? ''} ${path}`.trim(), 'operation', contract.name);
    return { source, contract, entry };
  }
}
