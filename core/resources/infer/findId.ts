import { loose } from '../values';
import { miscorrected } from './corrections';
import { idFieldOf, isIdName } from './findRecord';
import type { Input } from './Operation';
import type { Member } from './sortByPath';
import type { View } from './View';

/** As much of a kind of record as is known before its id is. */
interface Known {
  members: Member[];
  nouns: string[];
  record?: View;
  idField?: View;
  recordOf(member: Member): View | undefined;
}

/** Where several parameters name a record, the one that writes take is its id. */
export const firstIdOf = (members: Member[]): Input | undefined =>
  (members.find(({ id, role }) => id && role !== 'read') ?? members.find(({ id }) => id))?.id;

/** The parameter or field of the body that names the record, where the path does not. */
export function idInputOf(
  kind: Known,
  { operation, role }: Pick<Member, 'operation' | 'role'>,
): Input | undefined {
  const inputs = operation.inputs.filter(
    (one) => /^(query|body)$/.test(one.in) && one.view.isScalar,
  );
  if (role === 'list') return undefined;
  const named = (names: string[]): Input | undefined =>
    inputs.find(({ name }) => names.includes(loose(name)));
  const ownIds = kind.nouns.map((noun) => `${noun}id`);
  if (role === 'create')
    return inputs.find((one) => one.in === 'query' && ownIds.includes(loose(one.name)));
  const field = loose(kind.idField?.key ?? 'id');
  const known = [field, ...kind.nouns.map((noun) => noun + field)];
  return (
    named([...ownIds, ...known]) ??
    named(['id', ...kind.nouns]) ??
    (role === 'action' ? undefined : soleInputIn(kind, inputs, role))
  );
}

/** The one required input that could be an id, in an API whose paths hold none. */
function soleInputIn({ members, record }: Known, inputs: Input[], role: string): Input | undefined {
  if (members.some(({ id }) => id?.in === 'path')) return undefined;
  const creates = members.filter((one) => one.role === 'create');
  const isNew = ({ name }: Input): boolean =>
    creates.length > 0 && creates.every(({ operation }) => !operation.body?.field(name));
  const required = inputs.filter(({ isRequired, view }) => isRequired && !view.values);
  return [
    required.filter((input) => isIdName(input.name) && isNew(input)),
    required.filter(({ name }) => role !== 'update' && record?.field(name)),
  ].find((found) => found.length === 1)?.[0];
}

/** The record's field that requests name it by. */
export function findIdField(kind: Known, record: View): View | undefined {
  const { members, nouns } = kind;
  const viewsOf = (roles: RegExp): View[] =>
    members.flatMap((member) => (roles.test(member.role) && kind.recordOf(member)) || []);
  const views = [record, ...viewsOf(/./)];
  const corrected = members.find(({ operation }) => operation.correction.id !== undefined);
  if (corrected) {
    const { correction, contract, entry } = corrected.operation;
    const field = views.map(({ fields }) => fields.get(correction.id ?? '')).find(Boolean);
    if (field) return field;
    throw miscorrected(
      contract,
      entry,
      `names the field "${correction.id}", which the record lacks`,
    );
  }
  const linked = members
    .flatMap(({ operation }) => operation.links)
    .find((link) =>
      members.some((one) => one.operation.id === link.target && one.id?.name === link.parameter),
    );
  const byLink = linked && record.fields.get(String(linked.path.at(-1)));
  const asked = firstIdOf(members);
  // A token for the record may stand in the create's answer alone.
  const token = asked?.name.match(/.+token$/i)?.[0];
  const byToken = token ? views.map((view) => view.field(token)).find(Boolean) : undefined;
  const found = [record, ...viewsOf(/create/), ...viewsOf(/list/)].flatMap(
    (view) => idFieldOf(view, nouns, asked) ?? [],
  );
  const isIdAsked = isIdName(asked?.name ?? 'id');
  const byName = found.find(({ key }) => isIdAsked && isIdName(key)) ?? found[0];
  // What a client chooses with PUT cannot be an id that only the server sets.
  const isChosen =
    !members.some(({ role }) => role === 'create') &&
    members.some(({ operation }) => operation.method === 'PUT' && operation.says(/^creates?$/));
  const isServers = !isIdAsked && byName?.key === 'id' && byName.keyword('readOnly');
  // `?bookId=` on a create is the last step of the book's name.
  const isStep = !byName && members.some(({ role, id }) => role === 'create' && id?.in === 'query');
  const isNamed =
    members.some(({ isWholeName }) => isWholeName) || isStep || (isChosen && isServers);
  return byLink ?? byToken ?? (isNamed ? record.field('name') : undefined) ?? byName;
}
