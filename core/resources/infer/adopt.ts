import { idInputOf } from './findId';
import { isAlike, isIdName, isSameRecord, isSameSchema, nounOf } from './findRecord';
import type { Kind } from './Kind';
import type { Operation } from './Operation';
import { keyOf, segmentsOf, wordsOf, type Segment } from './routes';
import { saysCreate, type Member } from './sortByPath';
import type { View } from './View';

/** The kind of record whose collection is at this path. */
type KindAt = (segments: Segment[]) => Kind | undefined;

/** Gives a role to an operation whose path only lies near a collection, if it plainly has one. */
export function adopt(operation: Operation, kinds: Kind[], at: KindAt): void {
  const { segments, method } = operation;
  const end = segments.findLastIndex(({ parameter }) => parameter);
  if (method === 'GET') return adoptDownload(operation, at(segments.slice(0, end)), end);
  if (!/^(POST|PUT|PATCH)$/.test(method)) return;
  // One leading word may set an action apart, as in `/admin/orders/{id}/approve`.
  const apart = at(segments.slice(1, end));
  const above =
    end < 0
      ? undefined
      : (at(segments.slice(0, end)) ?? (apart?.isAnswerOf(operation) ? apart : undefined));
  const beside = segments.at(-1)?.word ? at(segments.slice(0, -1)) : undefined;
  const linked = kinds.find((kind) => kind !== above && pointsAt(operation, kind));
  const made = above?.isAnswerOf(operation, isSameSchema)
    ? undefined
    : kinds.find((kind) => kind !== above && kind !== beside && makes(operation, kind));
  const claims: [Kind | undefined, Member | undefined][] = [
    [linked, linked && { operation, role: 'create', collection: segments }],
    [beside, beside && besideCollection(operation, beside)],
    [made, made && { operation, role: 'create', collection: segments }],
    [above, above && belowRecord(operation, above, end)],
  ];
  const [kind, member] = claims.find(([, one]) => one) ?? [];
  if (member) kind?.members.push(member);
}

/** `/files/{id}/content` gives back what was uploaded. */
function adoptDownload(operation: Operation, kind: Kind | undefined, end: number): void {
  const { segments, success, answer } = operation;
  const id = operation.inPath(segments[end]?.parameter);
  const rest = keyOf(segments.slice(end + 1));
  if (!id || answer || !success?.content || !/^(contents?|download|file|raw|data)$/i.test(rest))
    return;
  kind?.members.push({ operation, role: 'read', collection: segments.slice(0, end), id });
}

/** `POST /projects/{id}/briefs` for `/briefs/{id}`, or a POST that answers with a job to poll. */
function makes(operation: Operation, kind: Kind): boolean {
  const isNamed = kind.members.some(({ id }) => id);
  if (operation.method !== 'POST' || !isNamed || kind.segments.some(({ parameter }) => parameter))
    return false;
  const isNew = operation.has('201') || operation.has('202');
  if (nounOf(operation.segments.at(-1)?.word ?? '') === kind.nouns[0])
    return (isNew || operation.says(/^creates?$/)) && kind.isAnswerOf(operation, isAlike);
  const isMadeAtHome = kind.members.some(
    ({ role, collection }) => role === 'create' && keyOf(collection) === keyOf(kind.segments),
  );
  return isNew && !isMadeAtHome && !kind.has('update') && kind.isAnswerOf(operation, isSameSchema);
}

/** `/things/import`, or `/things/cancel` with the id in the body. */
function besideCollection(operation: Operation, kind: Kind): Member | undefined {
  const collection = operation.segments.slice(0, -1);
  const [verb = ''] = wordsOf(operation.segments.at(-1)?.word);
  const isMaking = verb === 'create' || (operation.has('201') && saysCreate(operation));
  const isIssuing =
    /^(create|add|import|issue|register|sign|submit)$/.test(verb) && !kind.has('create');
  if ((isMaking && kind.isAnswerOf(operation)) || (isIssuing && kind.idsIn(operation)))
    return { operation, role: 'create', collection };
  const id = kind.has('create') ? idInputOf(kind, { operation, role: 'action' }) : undefined;
  const isAllCalls = kind.members.every((one) => one.id?.in !== 'path');
  if (id && (isAllCalls || (id.isRequired && isIdName(id.name))))
    return { operation, role: 'action', collection, id };
}

/** `/things/{id}/cancel`. The id is the segment at `end`. */
function belowRecord(operation: Operation, kind: Kind, end: number): Member | undefined {
  const { segments, success, answer } = operation;
  const id = operation.inPath(segments[end]?.parameter);
  const isBlank = !success?.content || (answer?.is('object') && answer.fields.size === 0);
  const isCopy = answer && /^(copy|duplicate|clone)$/i.test(segments[end + 1]?.word ?? '');
  const isIt = (view: View, record: View): boolean =>
    // Where a record comes alone, an array is what a search has found.
    (record.path.includes(0) || !view.path.includes(0)) &&
    // What is newly made below a record is another thing, though it has an id and a name too.
    (operation.has('201') && !isCopy ? isAlike : isSameRecord)(view, record);
  if (!id || segments.length - end > 2 || !(isBlank || kind.isAnswerOf(operation, isIt)))
    return undefined;
  return { operation, role: isCopy ? 'copy' : 'action', collection: segments.slice(0, end), id };
}

/** Whether a POST's link or `Location` leads to the operation that reads a record of this kind. */
export function pointsAt(operation: Operation, kind: Kind): boolean {
  if (operation.method !== 'POST') return false;
  const { links, location } = operation;
  const steps = location ? segmentsOf(location.replace(/^\w+:\/\/[^/]*/, '')) : [];
  return kind.members.some(({ role, id, operation: read }) => {
    if (role !== 'read' || !id) return false;
    const isLinked = links.some(
      ({ target, parameter, path }) =>
        target === read.id &&
        parameter === id.name &&
        (operation.has('201') || operation.has('202') || kind.isAnswerOf(operation)) &&
        path.length > 0,
    );
    const filled = read.segments.map((segment, index) =>
      segment.word ? segment : (steps[index] ?? segment),
    );
    return isLinked || (steps.length > 1 && keyOf(filled) === keyOf(steps));
  });
}
