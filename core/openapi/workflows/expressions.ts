import { InputError } from '../../problems/InputError';
import { pick } from '../contract/findEntry';
import { isObject } from '../contract/json';
import type { Contract, Schema } from '../contract/types';
import { SchemaView } from '../requests/bodies/SchemaView';
import { keysOf, pointerOf, valueAt, type Given } from './carried';
import type { Position, Positions, Scope } from './Positions';

/** What a step's answer holds, and where in it. */
export class Output {
  constructor(
    readonly from: Position,
    readonly given: Given,
    readonly pointer = '',
  ) {}
}

/** A value that whoever runs the workflow gives. */
export class Input {
  constructor(
    readonly name: string,
    readonly contract: Contract,
    readonly schema: Schema,
    readonly pointer = '',
  ) {}
}

/** A string with expressions in it. */
export class Embedding {
  constructor(readonly pieces: unknown[]) {}
}

const roots =
  'url|method|statusCode|request|response|message|inputs|outputs|steps|workflows|sourceDescriptions|components|self';
const whole = new RegExp(`^\\$(${roots})([.#].*)?$`, 's');
export const embedded = new RegExp(`\\{(\\$(?:${roots})(?:[.#][^{}]*)?)\\}`, 'g');

/** Follows Arazzo's runtime expressions as far as that is possible before anything has run. */
export class Expressions {
  constructor(private readonly positions: Positions) {}

  /** A copy in which each expression is an Output, an Input or an Embedding. */
  read(value: unknown, scope: Scope, before?: Position): unknown {
    if (Array.isArray(value)) return value.map((one) => this.read(one, scope, before));
    if (isSelector(value)) return this.read(expressionOf(value), scope, before);
    if (isObject(value)) {
      const entries = Object.entries(value).map(([key, one]) => [
        key,
        this.read(one, scope, before),
      ]);
      return Object.fromEntries(entries);
    }
    if (typeof value !== 'string') return value;
    if (whole.test(value)) return this.follow(value, scope, before);
    const pieces = value.split(embedded);
    if (pieces.length === 1) return value;
    return new Embedding(
      pieces
        .map((piece, index) => (index % 2 ? this.follow(piece, scope, before) : piece))
        .filter((piece) => piece !== ''),
    );
  }

  private follow(expression: string, scope: Scope, before?: Position): unknown {
    const [path = '', pointer = ''] = expression.split(/#(.*)/s);
    const [root, id = '', group, ...rest] = path.split('.');
    if (root === '$inputs')
      return inside(this.input(path.slice('$inputs.'.length), scope), pointer);
    if (root === '$steps' && group === 'outputs')
      return inside(
        this.output(this.positions.earlier(id, scope, before), rest.join('.')),
        pointer,
      );
    if (root === '$workflows' && group === 'outputs' && id !== scope.workflow.workflowId)
      return inside(this.result(this.positions.scopeOf(id), rest.join('.')), pointer);
    throw new InputError(
      `a page cannot show ${expression}. It follows $inputs.NAME, $steps.STEP.outputs.NAME and $workflows.WORKFLOW.outputs.NAME.`,
    );
  }

  private input(path: string, { workflow, caller }: Scope): unknown {
    const { contract } = this.positions;
    const schema = SchemaView.of(contract, workflow.inputs as Schema);
    const given = caller ? this.positions.parametersOf(caller).filter((one) => !one.in) : [];
    const inputs = new Map<string, () => unknown>([
      ...schema.names.map(
        (name) => [name, () => new Input(name, contract, schema.property(name).whole)] as const,
      ),
      ...given.map(
        ({ name, value }) =>
          [name, () => caller && this.read(value, caller.scope, caller)] as const,
      ),
    ]);
    return named(inputs, path, 'input', 'the workflow', (_name, find) => find());
  }

  private output(from: Position, path: string): unknown {
    const outputs = new Map(Object.entries(from.step.outputs ?? {}));
    const called = this.positions.calledBy(from);
    const owner = `the step ${from.step.stepId}`;
    if (called && outputs.size === 0) return this.result(called, path);
    return named(outputs, path, 'output', owner, (output, stated) => {
      const given = givenBy(output, stated);
      if (given && !called) return new Output(from, given);
      const [, result, pointer = ''] = /^\$outputs\.([^#]+)(?:#(.*))?$/.exec(String(stated)) ?? [];
      if (called && result) return inside(this.result(called, result), pointer);
      return this.read(stated, from.scope, from);
    });
  }

  /** One of a workflow's own outputs. */
  private result(scope: Scope, path: string): unknown {
    const { outputs = {}, workflowId } = scope.workflow;
    const owner = `the workflow ${workflowId}`;
    return named(new Map(Object.entries(outputs)), path, 'output', owner, (_name, stated) =>
      this.read(stated, scope),
    );
  }
}

/** Where an output lies in its step's answer, if it lies there. */
export function givenBy(output: string, stated: unknown): Given | undefined {
  const isPointer = isSelector(stated) && stated.type === 'jsonpointer';
  const expression = isPointer ? expressionOf(stated) : String(stated);
  if (expression === '$statusCode') return { output, in: 'status', name: '' };
  const body = /^\$response\.body(?:#(\/.*)?)?$/.exec(expression);
  if (body) return { output, in: 'body', name: body[1] ?? '' };
  const [, name] = /^\$response\.header\.(.+)$/.exec(expression) ?? [];
  return name ? { output, in: 'header', name } : undefined;
}

/** A name may hold dots. What follows the name leads into its value, as in `customer.address`. */
function named<Thing>(
  things: Map<string, Thing>,
  path: string,
  what: string,
  owner: string,
  open: (name: string, thing: Thing) => unknown,
): unknown {
  const [name = '', ...keys] = things.has(path) ? [path] : path.split('.');
  return inside(open(name, pick(things, name, what, owner)), pointerOf(keys));
}

function inside(value: unknown, pointer: string): unknown {
  const [key, ...rest] = keysOf(pointer);
  if (key === undefined) return value;
  if (value instanceof Output) return new Output(value.from, value.given, value.pointer + pointer);
  if (value instanceof Input)
    return new Input(value.name, value.contract, value.schema, value.pointer + pointer);
  const inner = value instanceof Embedding ? undefined : valueAt(value, pointerOf([key]));
  if (inner === undefined)
    throw new InputError(`the value that ${pointer} points into has no "${key}".`);
  return inside(inner, pointerOf(rest));
}

interface Selector {
  context: string;
  selector: string;
  type: unknown;
}

const isSelector = (value: unknown): value is Selector =>
  isObject(value) && whole.test(String(value.context)) && typeof value.selector === 'string';

function expressionOf({ context, selector, type }: Selector): string {
  if (type === 'jsonpointer') return context + (context.includes('#') ? '' : '#') + selector;
  throw new InputError(
    `a page cannot follow the ${isObject(type) ? type.type : type} selector ${selector}. Use a JSON pointer.`,
  );
}
