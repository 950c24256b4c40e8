import { InputError } from '../../problems/InputError';
import { signInOperation, type SignInRequest } from '../../simulator/controls/signIn';
import type { Contract } from '../contract/types';
import { SchemaView } from '../requests/bodies/SchemaView';
import type { RequestValues } from '../requests/buildRequest';
import { checkRequest, type GuideRequest } from '../requests/checkRequest';
import { credentialsOf, isCredential } from '../requests/credentials';
import { exampleOf } from '../requests/encodeParameter';
import { chosenMedia, listExamples, schemaHolder } from '../requests/listExamples';
import { asText } from '../requests/styles';
import type { StepParameter, WorkflowFile } from './arazzo';
import type { StepData } from './carried';
import { Embedding, Expressions, givenBy } from './expressions';
import { dataOf, mediaTypeOf, withReplacement } from './payload';
import { Positions, type Operation, type Position } from './Positions';
import { StepValues } from './StepValues';

export interface ShownStep extends Operation {
  /** With an example in the place of each carried value. */
  request: GuideRequest;
  /** The same, checked against the contract. */
  values: RequestValues;
  data: StepData;
}

/** One step while it is read. */
interface Reading extends Operation {
  position: Position;
  request: GuideRequest;
  extraHeaders: [string, string][];
  used: StepValues;
}

const places = { path: 'path', query: 'query', header: 'headers', cookie: 'cookies' } as const;
/** Any request may have these, so a contract seldom lists them. */
const generalHeaders = /^(accept(-language)?|prefer|user-agent|cache-control|if-(none-)?match)$/i;
const mostRequests = 100;

/** Turns a workflow's steps into requests that a page can show. */
export class WorkflowReader {
  private readonly positions: Positions;
  private readonly expressions: Expressions;

  /** `contracts` holds the contract of each source description, by its name. */
  constructor(
    private readonly file: WorkflowFile,
    contracts: Map<string, Contract>,
  ) {
    this.positions = new Positions(file, contracts);
    this.expressions = new Expressions(this.positions);
  }

  /** A step's request, or those of the workflow that it runs. */
  requestsOf(name: string): ShownStep[] {
    const shown: ShownStep[] = [];
    const add = (position: Position): void => {
      const scope = this.at(position, () => {
        if (shown.length >= mostRequests)
          throw new InputError(`one step may show at most ${mostRequests} requests.`);
        const called = this.positions.calledBy(position);
        if (!called) shown.push(this.read(position));
        return called;
      });
      scope?.workflow.steps.forEach((step) => add({ scope, step }));
    };
    add(this.positions.find(name));
    return shown;
  }

  /** The first of those. */
  step(name: string): ShownStep {
    return this.requestsOf(name)[0] as ShownStep;
  }

  placeOf(name: string): string {
    return this.positions.placeOf(this.positions.find(name));
  }

  /** The step that follows this one, if all it does is move the simulator's clock. */
  waitAfter(name: string): ShownStep | undefined {
    const { scope, step } = this.positions.find(name);
    const next = scope.workflow.steps[scope.workflow.steps.indexOf(step) + 1];
    if (!next?.operationId?.endsWith('advanceSimulatorClock')) return undefined;
    return this.step(this.positions.nameOf({ scope, step: next }));
  }

  private at<Result>(position: Position, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const isEndless = (error as Error).name === 'RangeError';
      if (!(error instanceof InputError) && !isEndless) throw error;
      const cause = isEndless ? 'its values lead back to themselves.' : (error as Error).message;
      throw new InputError(`${this.positions.placeOf(position)}: ${cause}`);
    }
  }

  private read(position: Position): ShownStep {
    const operation = this.positions.operationOf(position.step);
    const used = new StepValues(this.positions);
    const reading: Reading = { ...operation, position, request: {}, extraHeaders: [], used };
    const { contract, entry, request, extraHeaders } = reading;
    for (const parameter of this.positions.parametersOf(position))
      this.addParameter(reading, parameter);
    this.addBody(reading);

    const data: StepData = {
      workflow: this.file.name,
      step: this.positions.nameOf(position),
      gives: Object.entries(position.step.outputs ?? {}).flatMap((one) => givenBy(...one) ?? []),
      takes: used.takes,
      inputs: used.inputs,
    };
    if (entry.operationId === signInOperation) data.signIn = request.body as SignInRequest;
    const values = { ...checkRequest(contract, entry, request), extraHeaders };
    return { ...operation, request, values, data };
  }

  private addParameter(reading: Reading, parameter: StepParameter): void {
    const { contract, entry, position, request, used } = reading;
    const { name, in: place, value } = parameter;
    if (!place || place === 'querystring')
      throw new InputError(
        `a page shows "${name}" only if it is in the path, the query, a header or a cookie.`,
      );
    if (this.addCredential(reading, { name, in: place }, value)) return;
    const isHeader = place === 'header';
    if (isHeader && name.toLowerCase() === 'content-type') {
      request.mediaType = mediaTypeOf(entry, String(value));
      return;
    }
    const own = entry.parameters.find(
      (one) =>
        one.in === place &&
        (isHeader ? one.name.toLowerCase() === name.toLowerCase() : one.name === name),
    );
    const isGeneral = isHeader && generalHeaders.test(name) && (!own || /^accept$/i.test(name));
    const at = {
      in: place,
      name: own?.name ?? name,
      schema: SchemaView.of(contract, own && schemaHolder(own).schema),
      example: parameter['x-example'] ?? (own && exampleOf(contract, own)?.value),
    };
    const values = isGeneral ? new StepValues(this.positions) : used;
    const shown = values.place(this.expressions.read(value, position.scope, position), at);
    if (!isGeneral) (request[places[place]] ??= {})[at.name] = shown;
    else if (values.takes.length === 0) reading.extraHeaders.push([name, asText(shown)]);
    else
      throw new InputError(
        `a page carries a value into ${name} only if the contract lists that header.`,
      );
  }

  /** False if the parameter is no credential. A credential's own value is never shown. */
  private addCredential(
    { contract, entry, position, request, used }: Reading,
    parameter: { name: string; in: keyof typeof places },
    value: unknown,
  ): boolean {
    const isLogin = parameter.in === 'header' && parameter.name.toLowerCase() === 'authorization';
    for (const way of entry.security) {
      for (const [index, one] of credentialsOf(contract, way).entries()) {
        const isOwn =
          isCredential(parameter, [one]) || (isLogin && /^(basic|digest)$/.test(one.place));
        if (!isOwn) continue;
        request.auth ??= Object.keys(way)[index];
        if (!('secret' in one)) return true;
        const hasPrefix = String(value).toLowerCase().startsWith(one.prefix.toLowerCase());
        const text = String(value).slice(hasPrefix ? one.prefix.length : 0);
        const read = this.expressions.read(text, position.scope, position);
        const secret =
          read instanceof Embedding && read.pieces.length === 1 ? read.pieces[0] : read;
        used.place(secret, {
          in: 'credential',
          name: one.secret.variable,
          schema: SchemaView.of(contract),
        });
        return true;
      }
    }
    // A workflow gives its credentials to every step, also to those that need none.
    const schemes = Object.keys(contract.document.components?.securitySchemes ?? {});
    const all = credentialsOf(contract, Object.fromEntries(schemes.map((name) => [name, []])));
    const isListed = entry.parameters.some(
      (one) => one.in === parameter.in && one.name === parameter.name,
    );
    return !isListed && isCredential(parameter, all);
  }

  private addBody({ contract, entry, position, request, used }: Reading): void {
    const { contentType, payload, replacements = [] } = position.step.requestBody ?? {};
    if (contentType && entry.body) request.mediaType = mediaTypeOf(entry, contentType);
    if (payload === undefined && replacements.length === 0) return;
    const [type = 'application/json', media = {}] =
      chosenMedia(entry.body, request.mediaType) ?? [];
    const example = listExamples(contract, media, 'request')[0]?.value;
    const read = (value: unknown): unknown =>
      this.expressions.read(value, position.scope, position);
    const body = replacements.reduce(
      (earlier, { target, value }) => withReplacement(earlier, target, read(value)),
      payload === undefined ? example : read(dataOf(payload, type)),
    );
    const before = used.takes.length;
    const schema = SchemaView.ofMedia(contract, body instanceof Embedding ? {} : media);
    request.body = used.place(body, { in: 'body', name: '', schema, example });
    if (body instanceof Embedding && used.takes.length > before) {
      throw new InputError(
        `a page cannot carry an earlier step's value into a text in ${type}. Write the payload as an object.`,
      );
    }
  }
}
