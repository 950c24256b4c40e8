import type { Contract } from '../../openapi/contract/types';
import type { Path, Sending } from '../types';
import { loose } from '../values';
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
        one.operation.inputs.some(
          (input) => isFilterBySent(input) && loose(input.name) === loose(name),
        ),
    );
  const unused = [...sent.fields.keys()].filter((name) => !isShown(name) && !isAsked(name));
  const defaults = [...sent.fields].filter(
    ([name, field]) => field.keyword('default') !== undefined && isShown(name),
  );
  return {
    from: sent.path,
    ignored: [...unused.map((name) => [name]), ...unkeptIn(sent)],
    defaults:
      role !== 'copy' && defaults.length > 0
        ? Object.fromEntries(defaults.map(([name, field]) => [name, field.keyword('default')]))
        : undefined,
  };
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
