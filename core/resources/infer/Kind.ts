import type { Role } from '../types';
import { loose } from '../values';
import { miscorrected } from './corrections';
import {
  idFieldOf,
  isIdName,
  isSameRecord,
  itemIn,
  nounOf,
  overlapOf,
  recordIn,
  sentIn,
} from './findRecord';
import { pathOf, type Input, type Operation } from './Operation';
import type { Segment } from './routes';
import { nounsOf, type Family, type Member } from './sortByPath';
import type { View } from './View';

const byFullness = ['read', 'list', 'update', 'create'];

/** A kind of record: the operations that work on it, what it holds, and which field is its id. */
export class Kind {
  readonly segments: Segment[];
  readonly isSingle: boolean;
  readonly nouns: string[];
  members: Member[];
  /** The fullest view of a record that an answer gives. */
  readonly record?: View;
  readonly idField?: View;
  private readonly records = new Map<Member, View | undefined>();

  constructor(
    readonly name: string,
    { segments, isSingle, members }: Family,
  ) {
    this.segments = segments;
    this.isSingle = isSingle;
    this.nouns = nounsOf(segments);
    this.members = members;
    this.record = byFullness
      .flatMap((role) => members.filter((member) => member.role === role))
      .toSorted(
        (a, b) =>
          Number(b.role === 'read' && b.id !== undefined) -
          Number(a.role === 'read' && a.id !== undefined),
      )
      .map((member) => this.recordOf(member))
      .find((view) => view?.is('object'));
    // An envelope's key, as in `{ "channel": … }`, is one more name for the record.
    const key = nounOf(this.record?.key ?? '');
    if (key && !/^(datum|result|item|entry|record|value|content)$/.test(key)) this.nouns.push(key);
    if (!this.record || isSingle) return;
    for (const member of members) member.id ??= this.idInputOf(member);
    this.idField = this.findIdField(this.record);
  }

  /** Where a member's answer has the record. */
  recordOf(member: Member): View | undefined {
    if (!this.records.has(member)) this.records.set(member, this.locate(member));
    return this.records.get(member);
  }

  sentBy({ operation: { body } }: Member): View | undefined {
    return body && this.record && sentIn(body, this.record, this.nouns);
  }

  isAnswerOf({ answer }: Operation, isList = false): boolean {
    const view = answer && (isList ? itemIn : recordIn)(answer, this.nouns);
    return Boolean(view && this.record && isSameRecord(view, this.record));
  }

  /** The field that a request's input is matched with. A second parameter may have its own. */
  fieldFor(input: Input): View | undefined {
    const isCorrected = this.members.some(({ operation }) => operation.correction.id);
    const record = !isCorrected && input.in === 'path' && this.record;
    return (record && idFieldOf(record, this.nouns, input)) || this.idField;
  }

  /** Where an answer holds nothing of its records but an array of their ids. */
  idsIn({ answer }: Operation): View | undefined {
    const names = ['ids', ...this.nouns.map((noun) => `${noun}ids`)];
    const ids = names.map((name) => answer?.field(name)?.items).find((item) => item?.isScalar);
    return answer && !idFieldOf(answer, this.nouns) ? ids : undefined;
  }

  has(...roles: string[]): boolean {
    return this.members.some(({ role }) => roles.includes(role));
  }

  /** The parameter or field of the body that names the record, where the path does not. */
  idInputOf({ operation, role }: Pick<Member, 'operation' | 'role'>): Input | undefined {
    const inputs = operation.inputs.filter(
      (one) => /^(query|body)$/.test(one.in) && one.view.isScalar,
    );
    if (role === 'list') return undefined;
    const named = (names: string[]): Input | undefined =>
      inputs.find(({ name }) => names.includes(loose(name)));
    const ownIds = this.nouns.map((noun) => `${noun}id`);
    if (role === 'create')
      return inputs.find((one) => one.in === 'query' && ownIds.includes(loose(one.name)));
    const field = loose(this.idField?.key ?? 'id');
    const known = [field, ...this.nouns.map((noun) => noun + field)];
    return (
      named([...ownIds, ...known]) ??
      named(['id', ...this.nouns]) ??
      (role === 'action' ? undefined : this.soleIdIn(inputs, role))
    );
  }

  /** The one required input that could be an id, in an API whose paths hold none. */
  private soleIdIn(inputs: Input[], role: Role): Input | undefined {
    if (this.members.some(({ id }) => id?.in === 'path')) return undefined;
    const creates = this.members.filter((one) => one.role === 'create');
    const isNew = ({ name }: Input): boolean =>
      creates.length > 0 && creates.every(({ operation }) => !operation.body?.field(name));
    const required = inputs.filter(({ isRequired }) => isRequired);
    return [
      required.filter((input) => isIdName(input.name) && isNew(input)),
      required.filter(({ name }) => role !== 'update' && this.record?.field(name)),
    ].find((found) => found.length === 1)?.[0];
  }

  /** Why a member cannot play its role. */
  doubtAbout(member: Member): string | undefined {
    const { operation, role, id } = member;
    const sent = this.sentBy(member);
    const view = this.recordOf(member);
    if (operation.correction.role || !this.record) return undefined;
    if (role === 'list' && !view) return 'its answer is no list of records';
    if (role === 'list' && view && !isSameRecord(view, this.record))
      return 'it lists another kind of record';
    const isBeside = (one: Member): boolean =>
      one.role === 'create' && one.operation.segments.length < operation.segments.length;
    if (role === 'create' && !id && this.members.some(isBeside) && !this.isAnswerOf(operation))
      return 'another operation creates the record, and this one does not answer with it';
    const isIdSent = role === 'update' && this.idField && sent?.field(this.idField.key);
    if (!this.isSingle && !id && !isIdSent && !['create', 'list'].includes(role))
      return 'its request does not name one record';
    const isOfRecord = sent && (overlapOf(sent, this.record) > 0 || sent.fields.size === 0);
    if (this.isSingle && operation.method === 'POST' && !isOfRecord && !this.isAnswerOf(operation))
      return 'neither its request nor its answer is like the record';
  }

  /** Why its operations must all answer from their examples. */
  doubt(): string | undefined {
    if (!this.record) return 'no answer on its path holds a JSON record';
    if (this.members.some(({ operation }) => operation.correction.role)) return undefined;
    if (this.isSingle) {
      const isRead = this.members.some((one) => one.role === 'read' && this.recordOf(one));
      return isRead && this.members.length > 1
        ? undefined
        : 'no record is both read and changed there';
    }
    if (this.segments.length === 0 && !this.has('create', 'list'))
      return 'its path names no collection';
    const isNamed = this.members.some(({ id }) => id);
    const isWrittenAtId = this.members.some(
      ({ id, role }) => id?.in === 'path' && /^(create|update)$/.test(role),
    );
    const hasSelfLink = ['_links', 'links'].some((name) => this.record?.at([name, 'self']));
    const isLocated =
      hasSelfLink || this.members.some(({ operation }) => operation.location !== undefined);
    if (isNamed && !this.idField && !isWrittenAtId && !isLocated)
      return 'no field of the record is its id';
    if (typeof this.idField?.example === 'bigint') return 'its ids are too large for a JSON number';
    if (!this.has('read', 'list') && !(this.has('create') && this.has('update', 'delete')))
      return 'no operation reads or lists what it writes';
    const isLookUp = !this.members.some(
      ({ id }) => id?.in === 'path' && (isIdName(id.name) || isIdName(this.idField?.key ?? '')),
    );
    if (!this.has('create', 'update', 'delete', 'list') && isLookUp)
      return 'no operation makes or lists what it reads';
  }

  private locate({ operation, role }: Member): View | undefined {
    const { answer, correction, contract, entry } = operation;
    if (correction.record === undefined)
      return answer && (role === 'list' ? itemIn : recordIn)(answer, this.nouns);
    const view = answer?.at(pathOf(correction.record));
    if (!view)
      throw miscorrected(contract, entry, `points at ${correction.record}, which its answer lacks`);
    return view.items ?? view;
  }

  private findIdField(record: View): View | undefined {
    const views = [record, ...this.members.flatMap((member) => this.recordOf(member) ?? [])];
    for (const { operation } of this.members) {
      const { correction, contract, entry } = operation;
      if (correction.id === undefined) continue;
      const field = views
        .find((view) => view.fields.has(correction.id ?? ''))
        ?.fields.get(correction.id);
      if (!field)
        throw miscorrected(
          contract,
          entry,
          `names the field "${correction.id}", which the record lacks`,
        );
      return field;
    }
    const linked = this.members
      .flatMap(({ operation }) => operation.links)
      .find((link) =>
        this.members.some(
          (one) => one.operation.id === link.target && one.id?.name === link.parameter,
        ),
      );
    const byLink = linked && record.fields.get(String(linked.path.at(-1)));
    // Where several parameters name a record, the one that writes take is its id.
    const [first] = this.members
      .filter(({ id }) => id)
      .toSorted((a, b) => Number(a.role === 'read') - Number(b.role === 'read'));
    // A token for the record may stand in the create's answer alone.
    const token = first?.id?.name.match(/.+token$/i)?.[0];
    const byToken = token ? views.map((view) => view.field(token)).find(Boolean) : undefined;
    const made = this.members.flatMap((one) => (one.role === 'create' && this.recordOf(one)) || []);
    const byName = [record, ...made].map((view) => idFieldOf(view, this.nouns, first?.id));
    return byLink ?? byToken ?? byName.find(Boolean);
  }
}
