import { loose } from '../values';
import { miscorrected } from './corrections';
import { findIdField, firstIdOf, idInputOf } from './findId';
import {
  alikeIn,
  idFieldOf,
  isIdName,
  isOtherKind,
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
const isReadById = ({ role, id }: Member): boolean => role === 'read' && id !== undefined;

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
    const listed = members
      .map((member) => (member.role === 'list' ? this.locate(member) : undefined))
      .find(Boolean);
    const [fullest, record] =
      byFullness
        .flatMap((role) => members.filter((member) => member.role === role))
        .toSorted((a, b) => Number(isReadById(b)) - Number(isReadById(a)))
        .map((member) => [member, this.locate(member, listed)] as const)
        .find(([, view]) => view?.is('object')) ?? [];
    this.record = record;
    if (fullest) this.records.set(fullest, record);
    // An envelope's key, as in `{ "channel": … }`, is one more name for the record.
    const key = nounOf(this.record?.key ?? '');
    if (key && !/^(datum|result|item|entry|record|value|content)$/.test(key)) this.nouns.push(key);
    if (!this.record || isSingle) return;
    for (const member of members) member.id ??= idInputOf(this, member);
    this.idField = findIdField(this, this.record);
  }

  /** Where a member's answer has the record. */
  recordOf(member: Member): View | undefined {
    if (!this.records.has(member)) this.records.set(member, this.locate(member, this.record));
    return this.records.get(member);
  }

  sentBy({ operation: { body } }: Member): View | undefined {
    return body && this.record && sentIn(body, this.record, this.nouns);
  }

  /** Where a create chooses the id. `name` may be what the record calls `pool_name`. */
  idSentBy(member: Member): View | undefined {
    const { idField, nouns, record } = this;
    const sent = member.role === 'create' ? this.sentBy(member) : undefined;
    if (!idField || !sent) return undefined;
    const isName = nouns.some((noun) => `${noun}name` === loose(idField.key));
    return (
      sent.field(idField.key) ?? (isName && !record?.field('name') ? sent.field('name') : undefined)
    );
  }

  isAnswerOf({ answer }: Operation, isSame = isSameRecord): boolean {
    const view = answer && recordIn(answer, this.nouns);
    return Boolean(view && this.record && isSame(view, this.record));
  }

  /** The field that a request's input is matched with. A second parameter may have its own. */
  fieldFor(input: Input): View | undefined {
    const isCorrected = this.members.some(({ operation }) => operation.correction.id);
    const isSecond = input.in === 'path' && input.name !== firstIdOf(this.members)?.name;
    const record = !isCorrected && isSecond && this.record;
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

  /** Why a member cannot play its role. */
  doubtAbout(member: Member): string | undefined {
    const { operation, role, id } = member;
    const sent = this.sentBy(member);
    const view = this.recordOf(member);
    if (operation.correction.role || !this.record) return undefined;
    if (
      view?.is('object') &&
      typeof (operation.answer?.example ?? {}) !== 'object' &&
      operation.answer?.options.length
    )
      return 'its example is of an alternative that holds no record';
    if (role === 'list' && !view) return 'its answer is no list of records';
    const isBrief = view?.field(this.idField?.key ?? '') && !isOtherKind(view, this.record);
    if (role === 'list' && view && !isSameRecord(view, this.record) && !isBrief)
      return 'it lists another kind of record';
    const isBeside = (one: Member): boolean =>
      one.role === 'create' && one.operation.segments.length < operation.segments.length;
    if (role === 'create' && !id && this.members.some(isBeside) && !this.isAnswerOf(operation))
      return 'another operation creates the record, and this one does not answer with it';
    const isIdSent = role === 'update' && this.idField && sent?.field(this.idField.key);
    const isNamed = id ? !id.view.is('array') : isIdSent;
    if (!this.isSingle && !isNamed && !['create', 'list'].includes(role))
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

  /** `known` is the record as another answer has it, which settles what is envelope here. */
  private locate({ operation, role }: Member, known?: View): View | undefined {
    const { answer, correction, contract, entry } = operation;
    if (correction.record === undefined) {
      if (!answer || role === 'list') return answer && itemIn(answer, this.nouns);
      const guess = recordIn(answer, this.nouns);
      return (known && !isSameRecord(guess, known) && alikeIn(answer, known)) || guess;
    }
    const view = answer?.at(pathOf(correction.record));
    if (!view)
      throw miscorrected(contract, entry, `points at ${correction.record}, which its answer lacks`);
    return view.items ?? view;
  }
}
