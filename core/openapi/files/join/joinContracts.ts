import path from 'node:path';
import { InputError } from '../../../problems/InputError';
import { kebab } from '../../contract/anchors';
import type { JsonObject } from '../../contract/json';
import { allEntries, type Entry } from '../../contract/listEntries';
import type { Contract } from '../../contract/types';
import { nodesOfKind } from '../internal/listUsed';
import type { ReadContract } from '../loadContract';
import { removeFrom, walk } from '../walk';
import { addContract } from './addContract';

/** Several contracts as one. The first gives the title and the default servers and security. */
export function joinContracts(contracts: ReadContract[]): ReadContract {
  const [first, ...others] = contracts as [ReadContract, ...ReadContract[]];
  if (others.length === 0) return first;
  refuseClashes(contracts);
  const document = structuredClone(first.document);
  const origins = new Map<string, { contract: ReadContract; name: string }>();
  for (const other of others) {
    const renamed = addContract(document, other, kebab(path.parse(other.name).name));
    for (const [place, name] of renamed) origins.set(place, { contract: other, name });
  }
  const versions = contracts.map((one) => one.document.openapi).sort();
  document.openapi = versions.at(-1) ?? document.openapi;
  if (versions[0]?.startsWith('3.0') && !document.openapi.startsWith('3.0'))
    nodesOfKind([...walk(document)], 'Schema').forEach(upgradeSchema);

  function locate(keys: string[]): string {
    const origin = origins.get(keys.slice(0, 3).join('/'));
    if (origin) return origin.contract.locate(keys.with(2, origin.name));
    const has = ({ document: one }: Contract): unknown =>
      keys.slice(0, 3).reduce<unknown>((node, key) => (node as JsonObject)?.[key], one);
    return (contracts.find(has) ?? first).locate(keys);
  }
  return {
    name: contracts.map(({ name }) => name).join(' + '),
    document,
    locate,
    files: [...new Set(contracts.flatMap(({ files }) => files))],
    warnings: contracts.flatMap(({ warnings }) => warnings),
    lesserWarnings: contracts.flatMap(({ lesserWarnings }) => lesserWarnings),
    hidden: new Set(contracts.flatMap(({ hidden }) => [...hidden])),
  };
}

/** Pages, links and the simulator find an entry by these names. */
function refuseClashes(contracts: ReadContract[]): void {
  const namesOf = ({ kind, name, httpMethod, operationId, callback }: Entry): string[] => [
    ...(kind === 'operation' ? [`the operation ${httpMethod} ${name}`] : []),
    ...(kind === 'event' && !callback ? [`the event "${name}"`] : []),
    ...(operationId ? [`the operationId "${operationId}"`] : []),
  ];
  const owners = new Map<string, ReadContract>();
  const clashes = contracts.flatMap((contract) =>
    allEntries(contract).flatMap((entry) =>
      namesOf(entry).flatMap((name) => {
        const key = name.replace(/\{[^}]*\}/g, '{}');
        const owner = owners.get(key) ?? contract;
        owners.set(key, owner);
        if (owner === contract) return [];
        const group = entry.kind === 'operation' ? 'paths' : 'webhooks';
        return `${contract.locate([group, entry.name, entry.method])}: ${owner.name} has ${name} too. Rename or remove one of them with an overlay, or give each contract its own product.`;
      }),
    ),
  );
  if (clashes.length > 0) throw new InputError(clashes.join('\n'));
}

/** Writes a schema of OpenAPI 3.0 as later versions do. */
function upgradeSchema(schema: JsonObject): void {
  if (schema.nullable === true && typeof schema.type === 'string') {
    schema.type = [schema.type, 'null'];
    delete schema.nullable;
  }
  for (const [flag, limit] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (typeof schema[flag] !== 'boolean') continue;
    const value = schema[flag] ? schema[limit] : undefined;
    removeFrom(schema, (_value, key) => key === flag || (key === limit && value !== undefined));
    if (value !== undefined) schema[flag] = value;
  }
}
