import { collectParts, every } from '../../schema/collectParts';
import { listMembers, type Member } from '../../schema/listMembers';
import { isObject } from '../json';
import type { Contract, Schema, SchemaObject } from '../types';

const namesByContract = new WeakMap<Contract, Map<SchemaObject, string>>();

/** The schemas under `components`, with their names. */
export function namedSchemas(contract: Contract): Map<SchemaObject, string> {
  const names =
    namesByContract.get(contract) ??
    new Map(
      Object.entries(contract.document.components?.schemas ?? {}).flatMap(([name, schema]) =>
        isObject(schema) ? [[schema, name] as const] : [],
      ),
    );
  namesByContract.set(contract, names);
  return names;
}

const usualHolders = /^_?(data|items|entries|results?|records|values?|content|elements|embedded)$/i;
const envelopeName = /(response|request|list|result|page|collection|envelope|wrapper)s?$/i;

const plain = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/** The named schemas that a body is about: itself, or what its list, envelope or choice holds. */
export function subjectsOf(contract: Contract, schema: Schema): SchemaObject[] {
  const names = namedSchemas(contract);
  const seen = new Set<SchemaObject | undefined>();

  function within(schemas: Schema[]): SchemaObject[] {
    const parts = collectParts(contract, schemas);
    const own = parts.all.findLast((part) => names.has(part));
    const identity = own ?? parts.all[0];
    if (seen.has(identity)) return [];
    seen.add(identity);

    const items = every(parts, 'items');
    if (items.length > 0) return within(items);
    const members = listMembers(parts, []).filter(({ kind }) => kind === 'property');
    const options = [...every(parts, 'oneOf'), ...every(parts, 'anyOf')].flat();
    const inner =
      members.length > 0
        ? holdersAmong(members, own && names.get(own)).flatMap((one) => within(one.schemas))
        : options.flatMap((option) => within([option]));
    return inner.length === 0 && own && hasFields(contract, own) ? [own] : inner;
  }

  return within([schema]);
}

/** Whether there is more to it than one plain value. */
export function hasFields(contract: Contract, schema: Schema): boolean {
  const parts = collectParts(contract, [schema]);
  const options = [...every(parts, 'oneOf'), ...every(parts, 'anyOf')].flat();
  return [parts, ...options.map((option) => collectParts(contract, [option]))].some((one) =>
    every(one, 'properties').some((fields) => Object.keys(fields).length > 0),
  );
}

/** The fields in which an envelope carries its content. What has an id is no envelope. */
function holdersAmong(members: Member[], name: string | undefined): Member[] {
  const own = plain(name ?? '');
  if (members.some((member) => ['id', `${own}id`].includes(plain(member.name)))) return [];
  const holders = members.filter(
    (member) =>
      usualHolders.test(member.name) ||
      plain(member.name) === own ||
      (envelopeName.test(own) && own.includes(plain(member.name))),
  );
  return holders.length === 0 && !name && members.length <= 3 ? members : holders;
}
