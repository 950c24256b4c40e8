import type { Contract } from '../../openapi/contract/types';
import type { Path, Sending } from '../types';
import { loose } from '../values';
import { parentFieldOf } from './joins';
import type { Kind } from './Kind';
import { isFilterBySent } from './listingOf';
import type { Operation } from './Operation';
import type { Member } from './sortByPath';
import type { View } from './View';

export const isJsonPatch = ({ body, bodyType = '' }: Operation): boolean =>
  /json-patch/.test(bodyType) ||
  Boolean(body?.items?.fields.has('op') && body.items.fields.has('path'));

/** Where a write's request holds the record. `shown` are the record's views in answers. */
export function sendingOf(kind: Kind, member: Member, shown: View[]): Sending | undefined {
  const { operation, role } = member;
  const sent = kind.sentBy(member);
  const isShown = (name: string): boolean =>
    shown.some((view) => view.field(name) ?? (view === kind.record && view.fields.size === 0));
  if (!sent || (sent.fields.size === 0 && !sent.is('object') && !isJsonPatch(operation))) {
    const only = operation.inputs.filter((input) => input.in === 'query' && isShown(input.name));
    return only.length > 0
      ? { from: ['parameters'], only: only.map(({ name }) => name), ignored: [] }
      : undefined;
  }
  const isOwnDialect = operation.body?.items?.fields
    .get('op')
    ?.values?.every((op) => !/^(add|replace|remove)$/.test(String(op)));
  if (isOwnDialect) return undefined;
  if (isJsonPatch(operation))
    return {
      from: ['body'],
      ignored: shown.flatMap((view) => unkeptIn(view)),
      jsonPatch: { example: operation.body?.example },
    };
  const isAsked = (name: string): boolean =>
    kind.members.some(
      (one) =>
        one.role === 'list' &&
        (one.operation.inputs.some(
          (input) => isFilterBySent(input) && loose(input.name) === loose(name),
        ) ||
          one.collection.some(
            ({ parameter }, index) => parameter && parentFieldOf(kind, one, index)?.[0] === name,
          )),
    );
  const unused = [...sent.fields.keys()].filter((name) => !isShown(name) && !isAsked(name));
  const defaults = [...sent.fields].filter(
    ([name, field]) => field.keyword('default') !== undefined && isShown(name),
  );
  return {
    from: sent.path,
    ignored: [...unused.map((name) => [name]), ...unkeptIn(sent)],
    moved: movedIn(kind, member, sent, shown),
    defaults:
      role !== 'copy' && defaults.length > 0
        ? Object.fromEntries(defaults.map(([name, field]) => [name, field.keyword('default')]))
        : undefined,
  };
}

/** Where the record keeps each sent field that it has no field of the same name for. */
function movedIn(kind: Kind, member: Member, sent: View, shown: View[]): Sending['moved'] {
  const { operation } = member;
  const id = kind.idField?.key;
  const unsent = (name: string): View | undefined =>
    sent.field(name) ? undefined : shown.map((view) => view.field(name)).find(Boolean);
  const inside = (holder: View | undefined, name: string): Path | undefined => {
    const field = holder?.field(name);
    return holder && field && [holder.key, field.key];
  };
  const placeOf = (field: View): Path | undefined => {
    const { key } = field;
    if (field === operation.fileField) {
      const name = ['filename', 'originalfilename', 'name'].map(unsent).find(Boolean);
      return name?.is('string') ? [name.key] : undefined;
    }
    if (field.keyword('readOnly') || secretsIn(field).length > 0) return undefined;
    if (id && !sent.field(id) && field === kind.idSentBy(member)) return [id];
    if (shown.some((view) => view.field(key))) return undefined;
    const reference =
      field.isScalar && /.(_id|Id|ID)$/.test(key) ? unsent(key.slice(0, -2)) : undefined;
    return inside(reference, 'id') ?? inside(unsent('attributes'), key);
  };
  const moves = [...sent.fields].map(([name, field]) => [name, placeOf(field)]);
  return moves.some(([, path]) => path)
    ? Object.fromEntries(moves.filter(([, path]) => path))
    : undefined;
}

/** The fields that a client may not set, and those that must never be kept. */
function unkeptIn(record: View): Path[] {
  const own = [
    ...record.fields.values(),
    ...(record.fields.get('attributes')?.fields.values() ?? []),
  ];
  const fixed = own.filter(
    (field) => field.keyword('readOnly') || field.keyword('format') === 'binary',
  );
  return [...fixed.map(({ path }) => path.slice(record.path.length)), ...secretsIn(record)];
}

const secretsByContract = new WeakMap<Contract, Map<string, Path[]>>();

function secretsIn(view: View): Path[] {
  if (view.keyword('writeOnly') || view.keyword('format') === 'password') return [[]];
  if (!view.is('object', 'array')) return [];
  const known = secretsByContract.get(view.contract) ?? new Map<string, Path[]>();
  secretsByContract.set(view.contract, known);
  const { identity, items, fields } = view;
  if (!known.has(identity)) {
    // Set first, so that a schema which leads back to itself ends here.
    known.set(identity, []);
    const inside = [...fields.values(), ...(items ? [items] : [])];
    const paths = inside.flatMap((one) =>
      secretsIn(one).map((path) => [...one.path.slice(-1), ...path]),
    );
    known.set(identity, paths.slice(0, 100));
  }
  return known.get(identity) ?? [];
}
