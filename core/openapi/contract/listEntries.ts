import { Anchors, kebab, shortened } from './anchors';
import { resolve } from './resolve';
import {
  methods,
  type Badge,
  type Body,
  type CodeSample,
  type Contract,
  type ExternalDocs,
  type Method,
  type OperationObject,
  type Parameter,
  type PathItem,
  type PathItems,
  type Server,
} from './types';

/** An operation or a webhook event, with what it inherits filled in. */
export interface Entry {
  kind: 'operation' | 'event';
  /** The path of an operation, or the name of an event. */
  name: string;
  /** In lower case. */
  method: string;
  /** The method as it is sent. */
  httpMethod: string;
  anchor: string;
  /** The first tag, which gives the anchor. */
  tag: string;
  /** Every tag, or else the one that stands in for none. */
  tags: string[];
  /** For a callback: the operation that sets it up, and the expression that gives its address. */
  callback?: { of: Entry; expression: string };
  /** The operation as the contract has it. */
  source?: OperationObject;
  operationId?: string;
  summary?: string;
  description?: string;
  externalDocs?: ExternalDocs;
  codeSamples: CodeSample[];
  badges: Badge[];
  deprecated: boolean;
  scopes: string[];
  parameters: Parameter[];
  body?: Body;
  responses: [status: string, response: Body][];
  security: Record<string, string[]>[];
  servers: Server[];
}

const entriesByContract = new WeakMap<Contract, Entry[]>();

export function listEntries(contract: Contract, kind: Entry['kind']): Entry[] {
  const entries = entriesByContract.get(contract) ?? readEntries(contract);
  entriesByContract.set(contract, entries);
  return entries.filter((entry) => entry.kind === kind);
}

export const allEntries = (contract: Contract): Entry[] => [
  ...listEntries(contract, 'operation'),
  ...listEntries(contract, 'event'),
];

function readEntries(contract: Contract): Entry[] {
  const { document } = contract;
  const anchors = new Anchors();
  const entries: Entry[] = [];
  const seenCallbacks = new Set<unknown>();

  function add(
    kind: Entry['kind'],
    items: PathItems = {},
    callback?: { name: string; of: Entry },
  ): void {
    for (const [key, reference] of Object.entries(items)) {
      if (key.startsWith('x-') && (kind === 'operation' || callback)) continue;
      const item = resolve<PathItem>(contract, reference);
      for (const [httpMethod, operation] of operationsOf(item)) {
        if (callback && seenCallbacks.has(operation)) continue;
        if (callback) seenCallbacks.add(operation);
        const entry = toEntry(
          contract,
          { kind, name: callback?.name ?? key, method: httpMethod.toLowerCase(), httpMethod },
          item,
          operation,
        );
        const wanted = callback
          ? `${callback.of.anchor}--${kebab(callback.name)}`
          : anchorOf(entry);
        const anchored: Entry = { ...entry, anchor: anchors.claim(shortened(wanted)) };
        if (callback) anchored.callback = { of: callback.of, expression: key };
        entries.push(anchored);
        for (const [name, calls] of Object.entries(operation.callbacks ?? {})) {
          add('event', resolve<PathItems>(contract, calls), { name, of: anchored });
        }
      }
    }
  }

  add('operation', document.paths);
  add('event', document.webhooks ?? document['x-webhooks']);
  return entries;
}

function operationsOf(item: PathItem): [httpMethod: string, operation: OperationObject][] {
  const fixed = Object.keys(item)
    .filter(isMethod)
    .map((method): [string, OperationObject] => [method.toUpperCase(), item[method] ?? {}]);
  return [...fixed, ...Object.entries(item.additionalOperations ?? {})];
}

function isMethod(key: string): key is Method {
  return (methods as readonly string[]).includes(key);
}

function toEntry(
  contract: Contract,
  identity: Pick<Entry, 'kind' | 'name' | 'method' | 'httpMethod'>,
  item: PathItem,
  operation: OperationObject,
): Omit<Entry, 'anchor'> {
  const { document } = contract;
  const isOperation = identity.kind === 'operation';
  const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])].map(
    (parameter) => resolve<Parameter>(contract, parameter),
  );
  const tag = operation.tags?.[0] ?? (isOperation ? 'Operations' : 'Events');
  return {
    ...identity,
    source: operation,
    tag,
    tags: [...new Set([tag, ...(operation.tags ?? [])])],
    operationId: operation.operationId,
    summary: operation.summary ?? item.summary,
    description: operation.description ?? item.description,
    externalDocs: operation.externalDocs,
    codeSamples: operation['x-codeSamples'] ?? operation['x-code-samples'] ?? [],
    badges: operation['x-badges'] ?? [],
    deprecated: operation.deprecated ?? false,
    scopes: [operation['x-scopes'] ?? []].flat().map(String),
    // An operation's own parameter replaces its path's parameter of the same name and place.
    parameters: [...new Map(parameters.map((p) => [`${p.in} ${p.name}`, p])).values()],
    body: operation.requestBody && resolve<Body>(contract, operation.requestBody),
    responses: Object.entries(operation.responses ?? {})
      .filter(([status]) => !status.startsWith('x-'))
      .map(([status, response]) => [status, resolve<Body>(contract, response)]),
    security: operation.security ?? (isOperation ? document.security : undefined) ?? [],
    servers: operation.servers ?? item.servers ?? document.servers ?? [],
  };
}

function anchorOf({ kind, name, method, tag, operationId }: Omit<Entry, 'anchor'>): string {
  if (kind === 'event') return kebab(name) || 'event';
  // /a, /a/, /a/id and /a/{id} must differ whatever their order in the file.
  const fromPath = `${method} ${name.replaceAll('{', ' by ').replace(/.\/$/, '$& slash')}`;
  return `${kebab(tag) || 'operations'}__${kebab(operationId ?? '') || kebab(fromPath)}`;
}
