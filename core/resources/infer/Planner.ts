import type { Parent, Plan, Showing } from '../types';
import { eventOf, isDone } from './eventOf';
import { parentFieldOf, type Sorting } from './findKinds';
import { idFieldOf, isSameRecord } from './findRecord';
import type { Kind } from './Kind';
import { listingOf } from './listingOf';
import type { Operation } from './Operation';
import type { Segment } from './routes';
import { isJsonPatch, sendingOf } from './sendingOf';
import { Shapes } from './Shapes';
import { saysChange, saysCreate, type Member } from './sortByPath';
import { View } from './View';

export function parentsOf(
  sorting: Sorting,
  operation: Operation,
  segments: Segment[],
  kind?: Kind,
): Parent[] {
  return segments.flatMap(({ parameter }, index) => {
    const from = operation.inPath(parameter)?.view.path;
    const field =
      kind && parentFieldOf(kind, segments, index)?.path.slice(kind.record?.path.length);
    return from ? [{ resource: sorting.nameAt(segments.slice(0, index)), from, field }] : [];
  });
}

/** Plans the operations of one kind of record. */
export class Planner {
  readonly shapes: Shapes;
  private readonly shown: View[];

  constructor(
    private readonly sorting: Sorting,
    private readonly kind: Kind,
  ) {
    const { members } = kind;
    const writes = members.filter(({ role }) => /^(create|update|copy)$/.test(role));
    this.shown = members.flatMap((member) => kind.recordOf(member) ?? []);
    this.shapes = new Shapes([
      ...writes.flatMap((member) =>
        isJsonPatch(member.operation)
          ? new View(member.operation.contract, [])
          : (kind.sentBy(member) ?? []),
      ),
      ...members
        .filter(({ operation }) => operation.isAnswerStated)
        .map(
          (member) => new View(member.operation.contract, [], kind.recordOf(member)?.example ?? 0),
        ),
    ]);
  }

  planOf(member: Member): Plan {
    const { kind, sorting } = this;
    const { operation, role, collection, id } = member;
    const item = kind.recordOf(member);
    const isUpdate = role === 'update';
    const sent = kind.members.flatMap((one) => (one.role === 'create' && kind.sentBy(one)) || []);
    return {
      role,
      resource: kind.name,
      parents: parentsOf(sorting, operation, collection, kind),
      idFrom: id?.view.path,
      sends: /^(create|update|copy)$/.test(role) ? sendingOf(kind, member, this.shown) : undefined,
      upserts: (isUpdate && this.upserts(member)) || undefined,
      replaces: (isUpdate && this.replaces(member)) || undefined,
      sets: role === 'action' ? this.statusAfter(operation) : undefined,
      answer: this.showingOf(member),
      location: operation.location === undefined ? undefined : locationOf(kind, operation),
      listing: role === 'list' && item ? listingOf(operation, item, this.shown, sent) : undefined,
      event: eventOf(sorting, kind, member, this.shapes),
      isFile:
        (role === 'read' && !operation.answer && Boolean(operation.success?.content)) || undefined,
    };
  }

  private upserts({ operation, id }: Member): boolean {
    const { kind } = this;
    if (operation.method === 'PATCH' && !saysCreate(operation)) return false;
    if (kind.isSingle) return !kind.has('create');
    const isOnlyWay =
      operation.method === 'PUT' &&
      id &&
      !kind.has('create') &&
      !operation.says(/^(updates?|edits?|modify|changes?|restores?)$/);
    return Boolean(
      operation.has('201') ||
      isOnlyWay ||
      (saysCreate(operation) && (saysChange(operation) || !kind.has('create'))),
    );
  }

  /** Many APIs use PUT for a partial change, so it replaces only where the contract shows that. */
  private replaces(member: Member): boolean {
    const { kind } = this;
    const { operation } = member;
    const sent = kind.sentBy(member);
    const isWhole = kind.members.some(
      (one) =>
        one.operation.method === 'PATCH' ||
        (one.role === 'create' &&
          sent?.parts.name &&
          sent.required.length > 0 &&
          kind.sentBy(one)?.parts.name === sent.parts.name),
    );
    return (
      operation.method === 'PUT' &&
      !isJsonPatch(operation) &&
      (isWhole || operation.says(/^replaces?$/))
    );
  }

  /** `/cancel` leads to the status `canceled`, if the record has one of that name. */
  private statusAfter({ segments }: Operation): Plan['sets'] {
    const field = this.kind.record?.field('status') ?? this.kind.record?.field('state');
    const value = field?.values?.find((one) => isDone(String(one), segments.at(-1)?.word));
    return field && value !== undefined ? { [field.key]: value } : undefined;
  }

  private showingOf(member: Member): Showing | undefined {
    const { kind } = this;
    const { operation, role, id } = member;
    const view = kind.recordOf(member);
    if (!view || !kind.record) return undefined;
    const isMaking = role === 'create' || role === 'copy';
    const link = operation.links.find(({ target, parameter }) =>
      kind.members.some((one) => one.operation.id === target && one.id?.name === parameter),
    );
    const isRecord = role === 'list' || view === kind.record || isSameRecord(view, kind.record);
    const idsAt = link?.path ?? kind.idsIn(operation)?.path;
    if (idsAt && isMaking && !isRecord) return { at: idsAt };
    if (view.isScalar)
      return isMaking && !view.is('boolean') && !/\s/.test(String(view.example))
        ? { at: view.path }
        : undefined;
    const ownId = kind.isSingle ? undefined : idFieldOf(view, kind.nouns, id);
    const hasId = kind.idField && view.field(kind.idField.key);
    if (!view.is('object') || (!isRecord && !hasId && !ownId)) return undefined;
    const idField = hasId || (isRecord && !isMaking && !kind.idField) ? undefined : ownId?.key;
    return { at: view.path, shape: this.shapes.add(view), idField };
  }
}

/** The path of the operation that reads a new record, relative to that of the one which makes it. */
function locationOf({ members }: Kind, { entry }: Operation): string | undefined {
  const read = members.find(({ role, id }) => role === 'read' && id?.in === 'path');
  if (!read) return undefined;
  const stepsOf = (path: string): string[] => path.replace(/\{[^}]*\}/g, '{}').split('/');
  const [folders, target] = [stepsOf(entry.name).slice(0, -1), stepsOf(read.operation.entry.name)];
  const parting = [...folders, undefined].findIndex((step, index) => step !== target[index]);
  const rest = target.slice(parting).join('/');
  // Any other parameter would be a parent that the request does not name.
  return rest.split('{}').length === 2
    ? `./${'../'.repeat(folders.length - parting)}${rest}`
    : undefined;
}
