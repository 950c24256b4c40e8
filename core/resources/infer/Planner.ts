import { meets } from '../engine/meets';
import type { Parent, Plan, Showing } from '../types';
import { eventOf, isDone } from './eventOf';
import { firstIdOf } from './findId';
import type { Sorting } from './findKinds';
import { idFieldOf, isAlike, isSameRecord, soleIdIn } from './findRecord';
import { parentFieldOf } from './joins';
import type { Kind } from './Kind';
import { listingOf } from './listingOf';
import type { Operation } from './Operation';
import type { Segment } from './routes';
import { isJsonPatch, sendingOf } from './sendingOf';
import { ruleOf, Shapes } from './Shapes';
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
    if (!from) return [];
    const resource = sorting.nameAt(segments.slice(0, index));
    const field = kind && parentFieldOf(kind, { operation, collection: segments }, index);
    return [{ resource, from, field, isPath: index === 0 || undefined }];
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
    const isReceipt =
      role === 'create' &&
      item &&
      kind.record &&
      !isAlike(item, kind.record) &&
      !kind.record.field('location');
    const locationAt =
      isReceipt && item.field('location')?.is('string') ? item.field('location')?.path : undefined;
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
      location:
        (operation.location ?? locationAt) === undefined ? undefined : locationOf(kind, operation),
      locationAt,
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
    // A change whose only success is 201 says nothing by it, where something else creates.
    const mayMake =
      operation.has('201') && (operation.has('200') || operation.has('204') || !kind.has('create'));
    return Boolean(
      mayMake ||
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
      return isMaking && canHold(view, kind.idField) ? { at: view.path } : undefined;
    // A job that is still running has a `name` too.
    if (!isRecord && kind.members.some(({ isWholeName }) => isWholeName)) return undefined;
    const asked = id ?? (isRecord ? undefined : firstIdOf(kind.members));
    const isReceipt = isMaking && !isRecord;
    const ownId = kind.isSingle
      ? undefined
      : (idFieldOf(view, kind.nouns, asked) ?? (isReceipt ? soleIdIn(view) : undefined));
    const hasId = kind.idField && view.field(kind.idField.key);
    if (!view.is('object') || (!isRecord && !hasId && !ownId)) return undefined;
    const idField = hasId || (isRecord && !isMaking && !kind.idField) ? undefined : ownId?.key;
    return { at: view.path, shape: this.shapes.add(view), idField };
  }
}

/** Whether an answer that is one plain value can be the id. */
function canHold(answer: View, idField: View | undefined): boolean {
  if (answer.is('boolean') || /\s/.test(String(answer.example))) return false;
  const id = idField?.example;
  return id == null || [String(id), Number(id)].some((one) => meets(one, ruleOf(answer)));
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
