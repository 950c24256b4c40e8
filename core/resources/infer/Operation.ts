import { listEntries, type Entry } from '../../openapi/contract/listEntries';
import { findTarget, pathOfRef, resolve } from '../../openapi/contract/resolve';
import type { Body, Contract, Parameter } from '../../openapi/contract/types';
import { exampleOf } from '../../openapi/requests/encodeParameter';
import { isJson, preferredMedia, schemaHolder } from '../../openapi/requests/listExamples';
import type { Path } from '../types';
import { correctionOf, type Correction } from './corrections';
import { wordsOf, type Route, type Segment } from './routes';
import { View } from './View';

/** A parameter, or a field of the body. Its view's path starts with "parameters" or "body". */
export interface Input {
  name: string;
  in: Parameter['in'] | 'body';
  isRequired: boolean;
  description: string;
  view: View;
}

/** The path that a JSON pointer spells. */
export const pathOf = (pointer: string): Path =>
  (pathOfRef(`#${pointer}`) ?? [pointer]).filter(Boolean).map((key) => (key === '0' ? 0 : key));

/** What inference reads of an operation. */
export class Operation {
  readonly entry: Entry;
  readonly segments: Segment[];
  readonly id: string;
  readonly method: string;
  readonly correction: Correction;
  readonly success?: Body;
  readonly answer?: View;
  /** The contract wrote the answer's example as a whole. */
  readonly isAnswerStated: boolean;
  readonly body?: View;
  readonly bodyType?: string;
  readonly inputs: Input[];

  constructor(
    readonly contract: Contract,
    { entry, segments }: Route,
  ) {
    this.entry = entry;
    this.segments = segments;
    this.id = entry.operationId ?? entry.anchor;
    this.method = entry.httpMethod;
    this.correction = correctionOf(contract, entry);
    const responses = entry.responses.toSorted(([a], [b]) => (a < b ? -1 : 1));
    this.success = (responses.find(([status]) => status.startsWith('2')) ??
      responses.find(([status]) => status === 'default'))?.[1];
    const [, media] =
      Object.entries(this.success?.content ?? {}).find(([type]) => isJson(type)) ?? [];
    this.answer = media && View.of(contract, media, 'response');
    this.isAnswerStated = (media?.example ?? media?.examples) !== undefined;
    const [bodyType, sent] = preferredMedia(entry.body) ?? [];
    const body = sent && View.of(contract, sent, 'request');
    this.body = body && new View(contract, body.schemas, body.example, ['body']);
    this.bodyType = bodyType;
    // The caller's own `client_id`, beside its secret, names no record.
    const hasSecret = this.body?.field('secret') ?? this.body?.field('client_secret');
    const caller = hasSecret && this.body?.field('client_id');
    const fields = [...(this.body?.fields ?? [])].filter(([, view]) => view !== caller);
    this.inputs = [
      ...entry.parameters.map((parameter) => this.inputOf(parameter)),
      ...fields.map(([name, view]): Input => {
        const isRequired = this.body?.required.includes(name) ?? false;
        return {
          name,
          in: 'body',
          isRequired,
          description: view.keyword('description') ?? '',
          view,
        };
      }),
    ];
  }

  /** Whether its id or the start of its summary has one of these words. */
  says(words: RegExp): boolean {
    const { operationId, summary } = this.entry;
    return [...wordsOf(operationId), ...wordsOf(summary).slice(0, 3)].some((word) =>
      words.test(word),
    );
  }

  /** It is turned off, or needs what was deleted, which the store does not keep. */
  get isLeftAlone(): boolean {
    const revives = /^(trash|restore|undelete|recover)$/;
    const words = [...this.segments.map(({ word }) => word), wordsOf(this.entry.summary)[0]];
    const isReviving = this.method !== 'PUT' && words.some((word) => revives.test(word ?? ''));
    return this.correction.isOff ?? isReviving;
  }

  /** The field of its form that holds a file. */
  get fileField(): View | undefined {
    return [...(this.body?.fields.values() ?? [])].find(
      (field) => field.keyword('format') === 'binary' || field.keyword('contentMediaType'),
    );
  }

  /** The example of its answer's `Location` header, or '' if it has the header with no example. */
  get location(): string | undefined {
    const [, header] =
      Object.entries(this.success?.headers ?? {}).find(([name]) => /^location$/i.test(name)) ?? [];
    return header && String(exampleOf(this.contract, resolve(this.contract, header))?.value ?? '');
  }

  /** Each value of its answer that a link hands to another operation's parameter. */
  get links(): { target: string; parameter: string; path: Path }[] {
    return Object.values(this.success?.links ?? {}).flatMap((reference) => {
      const { operationId, operationRef, parameters = {} } = resolve(this.contract, reference);
      const source = operationRef && findTarget(this.contract.document, operationRef);
      const entry = source
        ? listEntries(this.contract, 'operation').find((one) => one.source === source)
        : undefined;
      const target = operationId ?? entry?.operationId ?? entry?.anchor ?? '';
      return Object.entries(parameters).flatMap(([name, expression]) => {
        const pointer = /^\$response\.body#(.*)/.exec(String(expression))?.[1];
        const parameter = name.replace(/^(path|query)\./, '');
        return pointer === undefined ? [] : [{ target, parameter, path: pathOf(pointer) }];
      });
    });
  }

  has(status: string): boolean {
    return this.entry.responses.some(([one]) => one === status);
  }

  inPath(name: string | undefined): Input | undefined {
    return this.inputs.find((input) => input.in === 'path' && input.name === name);
  }

  private inputOf(parameter: Parameter): Input {
    const { name, required = false, description = '' } = parameter;
    const { schema } = schemaHolder(parameter);
    const isSent = required || parameter.in === 'path';
    const example = isSent ? exampleOf(this.contract, parameter)?.value : parameter.example;
    const view = new View(this.contract, schema ? [schema] : [], example, ['parameters', name]);
    return { name, in: parameter.in, isRequired: isSent, description, view };
  }
}
