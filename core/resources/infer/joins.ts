import type { Path } from '../types';
import { loose } from '../values';
import { pointsAt } from './adopt';
import { isAlike, isIdName, isSameRecord, isSameSchema, nounOf, overlapOf } from './findRecord';
import type { Kind } from './Kind';
import { nounsOf, type Member } from './sortByPath';
import type { View } from './View';

/** Words that say who asks, and not what for. */
const viewpoints = /^(me|my|user|self|current|admin)$/;
const handles = ['login', 'username', 'slug', 'name'];

/** Where a record, as answers show it or as it was sent, holds the id of the parent at `index`. */
export function parentFieldOf(
  kind: Kind,
  { operation, collection: segments }: Pick<Member, 'operation' | 'collection'>,
  index: number,
): Path | undefined {
  const word = segments[index - 1]?.word ?? '';
  const noun = nounOf(word);
  const parameter = loose(segments[index]?.parameter ?? '');
  const isNested = noun === kind.nouns[0] && segments.length > index + 1;
  const names = isNested
    ? ['parentid', 'parent', `parent${noun}id`]
    : [
        ...(parameter === 'id' ? [] : [parameter]),
        ...(noun ? [`${noun}id`, `id${noun}`, noun] : []),
      ];
  const sent = kind.members.flatMap((one) => (one.role === 'create' && kind.sentBy(one)) || []);
  const asked = operation.inPath(segments[index]?.parameter)?.view;
  const isText = !isIdName(asked?.key ?? '') && !/^\d+$/.test(String(asked?.example));
  const idIn = (record: View, name: string): Path | undefined => {
    const field = record.field(name);
    const id = field?.isScalar || field?.fields.has('gid') ? field : field?.field('id');
    // `{owner}` is the owner's login where its id is a number.
    const handle = handles.map((one) => field?.field(one)).find(Boolean);
    return (isText && id?.isNumber ? handle : id)?.path.slice(record.path.length);
  };
  const isInMany = !isNested && sent.some((record) => record.field(word)?.items?.isScalar);
  // A reference such as `item: { type, id }` names a parent of any type that it lists.
  const typed = sent.flatMap((record) =>
    [...record.fields.values()]
      .filter((field) => field.fields.get('type')?.values?.includes(noun))
      .map(({ key }) => idIn(record, key)),
  );
  return [
    ...[kind.record ?? [], sent]
      .flat()
      .flatMap((record) => names.map((name) => idIn(record, name))),
    isInMany ? [word, 0] : undefined,
    ...typed,
  ].find((path) => path && String(path) !== kind.idField?.key);
}

/** Whether `kind` is only another way to the records of `host`, as `/posts/{id}/comments` is. */
export function isWayTo(kind: Kind, host: Kind): boolean {
  const { record, segments, members } = kind;
  if (!record || !host.record || !host.members.some(({ id }) => id)) return false;
  const isShallow = members.every(({ id }) => !id);
  if (isShallow && members.some(({ operation }) => pointsAt(operation, host))) return true;
  if (!isSameRecord(record, host.record)) return false;

  const [noun = ''] = nounsOf(host.segments);
  const parent = segments.findLastIndex(({ parameter }) => parameter);
  const isTied = parent >= 0 && members.some((member) => parentFieldOf(host, member, parent));
  if (!kind.nouns.slice(0, 2).includes(noun))
    return isShallow && isTied && kind.nouns[0] === `sub${noun}`;

  const isTop = host.segments.every(({ word }) => word);
  // Handlers use a resource's name, so `/keys` does not become a part of a later `/beta/keys`.
  const isSame = isSameSchema(record, host.record) && host.segments.length <= segments.length;
  if (isWider(kind, host) && (isShallow ? isAlike(record, host.record) : isTop && isSame))
    return true;
  if (parent < 0) return isShallow && kind.has('create') && !host.has('create');
  if (!isShallow) return isTop && isTied && record.parts.name === host.record.parts.name;
  const isMade = members.some((one) => {
    const sent = one.role === 'create' && kind.sentBy(one);
    return sent && overlapOf(sent, record) > 0;
  });
  const isOnlyList =
    isTop && segments.length === 3 && !host.has('list', 'create') && isAlike(record, host.record);
  return isMade || isTied || isOnlyList;
}

/** `/me/playlists` beside `/playlists`, or `/orgs/{}/sites` beside `/orgs/{}/teams/{}/sites`. */
function isWider({ segments }: Kind, host: Kind): boolean {
  const own = segments.filter(({ word }, index) => index > 0 || !viewpoints.test(word ?? ''));
  if (viewpoints.test(host.segments[0]?.word ?? '')) return false;
  let from = 0;
  return own.every(({ word }) => {
    from = host.segments.findIndex((one, index) => index >= from && one.word === word) + 1;
    return from > 0;
  });
}
