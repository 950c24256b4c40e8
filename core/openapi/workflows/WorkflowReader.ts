import { InputError } from '../../problems/InputError';
import { signInOperation, type SignInRequest } from '../../simulator/controls/signIn';
import { findOperation, pick } from '../contract/findEntry';
import { isObject } from '../contract/json';
import type { Entry } from '../contract/listEntries';
import type { Contract } from '../contract/types';
import type { RequestValues } from '../requests/buildRequest';
import { checkRequest, type GuideRequest } from '../requests/checkRequest';
import { credentialsOf } from '../requests/credentials';
import { exampleOf } from '../requests/encodeParameter';
import { listExamples, preferredMedia } from '../requests/listExamples';
import type { Step, StepParameter, WorkflowFile } from './arazzo';
import { valueAt, type Given, type StepData, type Taken } from './carried';

export interface Operation {
  /** The name of its source description. */
  source: string;
  contract: Contract;
  entry: Entry;
}

export interface ShownStep extends Operation {
  /** With an example in the place of each carried value. */
  request: GuideRequest;
  /** The same, checked against the contract. */
  values: RequestValues;
  data: StepData;
}

type Target = Pick<Taken, 'in' | 'name' | 'example'>;

const places = { path: 'path', query: 'query', header: 'headers' } as const;

/** Turns a workflow's steps into requests that a page can show. */
export class WorkflowReader {
  private readonly steps: Step[];

  /** `contracts` holds the contract of each source description, by its name. */
  constructor(
    private readonly file: WorkflowFile,
    private readonly contracts: Map<string, Contract>,
  ) {
    this.steps = file.document.workflows[0].steps;
  }

  step(stepId: string): ShownStep {
    const byId = new Map(this.steps.map((step) => [step.stepId, step]));
    const step = pick(byId, stepId, 'step', `the workflow ${this.file.name}`);
    try {
      return this.read(step);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${this.placeOf(stepId)}: ${error.message}`);
    }
  }

  /** The step that follows this one, if all it does is move the simulator's clock. */
  waitAfter(stepId: string): ShownStep | undefined {
    const next = this.steps[this.steps.findIndex((step) => step.stepId === stepId) + 1];
    const isWait = next?.operationId?.endsWith('advanceSimulatorClock');
    return next && isWait ? this.step(next.stepId) : undefined;
  }

  placeOf(stepId: string): string {
    const index = this.steps.findIndex((step) => step.stepId === stepId);
    return this.file.placeOf(['workflows', 0, 'steps', index]);
  }

  private read(step: Step): ShownStep {
    const operation = this.operationOf(step);
    const { contract, entry } = operation;
    const used: Pick<StepData, 'takes' | 'inputs'> = { takes: [], inputs: [] };
    const request: GuideRequest = {};
    const parameters = this.parametersOf(step);
    const secrets = entry.security.flatMap((way) =>
      credentialsOf(contract, way).map((one, index) => ({ ...one, key: Object.keys(way)[index] })),
    );

    for (const { name, in: place, value, 'x-example': example } of parameters) {
      const secret = secrets.find(
        (one) => 'secret' in one && one.place === place && isSameName(one.name, name),
      );
      if (secret && 'secret' in secret) {
        request.auth ??= secret.key;
        const from = this.outputNamed(step, String(value).replace(/^[^{]*\{(.*)\}$/, '$1'));
        if (from) used.takes.push({ ...from, in: 'credential', name: secret.secret.variable });
      } else if (place === undefined || place === 'cookie') {
        throw new InputError(`a page shows "${name}" only if it is in the path, query or header.`);
      } else {
        const own = entry.parameters.find((one) => one.in === place && one.name === name);
        const at = {
          in: place,
          name,
          example: example ?? (own && exampleOf(contract, own)?.value),
        };
        (request[places[place]] ??= {})[name] = this.fill(step, value, at, used);
      }
    }
    if (step.requestBody?.replacements) {
      throw new InputError('a page cannot show replacements. Write the values in the payload.');
    }
    request.body = this.fill(step, step.requestBody?.payload, { in: 'body', name: '' }, used);
    const gives = Object.keys(step.outputs ?? {}).map((output) => givenBy(step, output));
    const data: StepData = { workflow: this.file.name, step: step.stepId, gives, ...used };
    if (entry.operationId === signInOperation) data.signIn = request.body as SignInRequest;
    return { ...operation, request, values: checkRequest(contract, entry, request), data };
  }

  private operationOf({ operationId }: Step): Operation {
    if (!operationId) throw new InputError('a page shows only a step that has an operationId.');
    const [, source = [...this.contracts.keys()][0] ?? '', id = operationId] =
      /^\$sourceDescriptions\.([\w-]+)\.(.+)$/.exec(operationId) ?? [];
    const contract = pick(this.contracts, source, 'source', 'the workflow');
    return { source, contract, entry: findOperation(contract, id) };
  }

  /** The workflow's parameters and the step's own, which take their place. */
  private parametersOf(step: Step): StepParameter[] {
    const { workflows, components } = this.file.document;
    const reusable = new Map(Object.entries(components?.parameters ?? {}));
    const all = [workflows[0], step]
      .flatMap((one) => one.parameters ?? [])
      .map((one) => {
        if (typeof one.reference !== 'string') return one as StepParameter;
        const key = one.reference.replace('$components.parameters.', '');
        const found = pick(reusable, key, 'reusable parameter', 'the workflow');
        return { ...found, value: one.value ?? found.value };
      });
    return [...new Map(all.map((one) => [`${one.in} ${one.name}`, one])).values()];
  }

  /** A value with its expressions replaced. Each that takes an output is added to `takes`. */
  private fill(
    step: Step,
    value: unknown,
    at: Target,
    used: Pick<StepData, 'takes' | 'inputs'>,
  ): unknown {
    const inner = (child: unknown, key: string | number): unknown => {
      const name = `${at.name}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
      return at.in === 'body' ? this.fill(step, child, { in: 'body', name }, used) : child;
    };
    if (Array.isArray(value)) return value.map(inner);
    if (isObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, inner(one, key)]));
    }
    if (typeof value !== 'string' || !/^\$[a-z]|\{\$[a-z]/.test(value)) return value;
    if (value.startsWith('$inputs.')) {
      const input = value.slice('$inputs.'.length);
      const example = this.defaultOf(input);
      used.inputs.push({ ...at, input, example });
      return example;
    }

    const from = this.outputNamed(step, value);
    if (!from) {
      throw new InputError(
        `a page cannot show ${value}. Give a whole value as $inputs.NAME or $steps.STEP.outputs.NAME.`,
      );
    }
    const example = at.example ?? this.exampleOf(from);
    if (example === undefined) {
      throw new InputError(
        `the contract's example of the step ${from.step} has no ${from.output}.`,
      );
    }
    used.takes.push({ ...from, ...at, example });
    return example;
  }

  private defaultOf(input: string): unknown {
    const inputs = Object.entries(this.file.document.workflows[0].inputs?.properties ?? {});
    const { default: value } = pick(new Map(inputs), input, 'input', 'the workflow');
    if (value === undefined) throw new InputError(`the input ${input} needs a default to show.`);
    return value;
  }

  private outputNamed(step: Step, text: string): Pick<Taken, 'step' | 'output'> | undefined {
    const [, stepId, output] = /^\$steps\.([\w-]+)\.outputs\.([\w.-]+)$/.exec(text) ?? [];
    if (!stepId || !output) return undefined;
    const earlier = this.steps.slice(0, this.steps.indexOf(step));
    const byId = new Map(earlier.map((one) => [one.stepId, one]));
    const { outputs = {} } = pick(byId, stepId, 'earlier step', 'the workflow');
    pick(new Map(Object.entries(outputs)), output, 'output', `the step ${stepId}`);
    return { step: stepId, output };
  }

  /** The output as it stands in the examples of its step's successful answer. */
  private exampleOf({ step: stepId, output }: Pick<Taken, 'step' | 'output'>): unknown {
    const step = this.steps.find((one) => one.stepId === stepId) as Step;
    const { contract, entry } = this.operationOf(step);
    const given = givenBy(step, output);
    const success = entry.responses.find(([status]) => status.startsWith('2'))?.[1];
    const [, media = {}] = preferredMedia(success) ?? [];
    if (given.in !== 'body') return undefined;
    return listExamples(contract, media, 'response')
      .map(({ value }) => valueAt(value, given.name))
      .find((value) => value !== undefined && value !== null);
  }
}

function givenBy({ outputs = {} }: Step, output: string): Given {
  const expression = outputs[output] ?? '';
  const body = /^\$response\.body(?:#(\/.*)?)?$/.exec(expression);
  if (body) return { output, in: 'body', name: body[1] ?? '' };
  const [, name] = /^\$response\.header\.(.+)$/.exec(expression) ?? [];
  if (name) return { output, in: 'header', name };
  throw new InputError(
    `a page cannot read ${expression}. Use $response.body#/POINTER or $response.header.NAME.`,
  );
}

const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
