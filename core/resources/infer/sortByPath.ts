import type { Role } from '../types';
import { itemIn, nounOf } from './findRecord';
import type { Input, Operation } from './Operation';
import { keyOf, verbOf, wordsOf, type Segment } from './routes';

/** An operation's part in a resource. */
export interface Member {
  operation: Operation;
  role: Role;
  /** The path of the collection as this operation spells it, which gives its parents. */
  collection: Segment[];
  /** Where the request names the record. */
  id?: Input;
  /** The request names the record by its whole path, as in `/v1/{name}`. */
  isWholeName?: boolean;
}

/** The operations that their paths and methods put together. */
export interface Family {
  segments: Segment[];
  isSingle: boolean;
  members: Member[];
}

const creates = /^(creates?|adds?|upserts?|uploads?|new|registers?)$/;
const changes = /^(updates?|edits?|upserts?|modify|changes?|deletes?|replaces?)$/;

export const saysCreate = (operation: Operation): boolean => operation.says(creates);
export const saysChange = (operation: Operation): boolean => operation.says(changes);

/** Equal for `/things` and `/thing`, since an API may list at one and read at the other. */
export const familyKeyOf = (segments: Segment[]): string =>
  segments.map(({ word }) => (word ? nounOf(word) : '{}')).join('/');

/** What a collection's records may be called: `card` and `issuingcard` for `/issuing/cards`. */
export function nounsOf(segments: Segment[]): string[] {
  const [last = 'record', before = ''] = segments.flatMap(({ word }) => word ?? []).reverse();
  const short = wordsOf(last).at(-1) ?? last;
  return [...new Set([nounOf(last), nounOf(before) + nounOf(last), nounOf(short)])];
}

/** By `familyKeyOf`. An operation whose path and method say nothing is in none. */
export function sortByPath(operations: Operation[]): Map<string, Family> {
  const paths = new Paths(operations);
  const families = new Map<string, Family>();
  for (const operation of operations) {
    const inCollection =
      paths.byVerb(operation) ?? paths.onCollection(operation) ?? paths.onItem(operation);
    const member = inCollection ?? paths.onSingle(operation);
    if (!member) continue;
    const key = inCollection ? familyKeyOf(member.collection) : `one ${keyOf(member.collection)}`;
    const family = families.get(key) ?? {
      segments: member.collection,
      isSingle: !inCollection,
      members: [],
    };
    families.set(key, family);
    family.members.push(member);
  }
  return families;
}

class Paths {
  private readonly byPath = new Map<string, Operation[]>();
  private readonly withItems = new Set<string>();

  constructor(operations: Operation[]) {
    for (const operation of operations) {
      const { segments } = operation;
      this.byPath.set(keyOf(segments), [...this.on(segments), operation]);
      if (segments.at(-1)?.parameter) this.withItems.add(familyKeyOf(segments.slice(0, -1)));
    }
  }

  /** `/things/create`, `/things/get/{id}` and `/things/{id}/delete`. */
  byVerb(operation: Operation): Member | undefined {
    const { segments, method } = operation;
    const [last, before] = segments.toReversed();
    const role = verbOf((last?.word ?? before?.word)?.replace(/^find_?By.*/i, 'find'));
    if (!role || segments.length < 2) return undefined;
    if (method === 'GET' && role !== 'read' && role !== 'list') return undefined;
    if (last?.word && before?.word) {
      const collection = segments.slice(0, -1);
      // What a search finds cannot be known, so it stands for the list only where there is no other.
      const isSearch =
        /^(search|query)$/i.test(last.word) &&
        this.on(collection).some((one) => one.method === 'GET');
      if (isSearch || this.withItems.has(familyKeyOf(segments))) return undefined;
      return { operation, role, collection };
    }
    const id = operation.inPath(last?.parameter ?? before?.parameter);
    const isOnItem = role === 'update' || role === 'delete' || (role === 'read' && last?.parameter);
    return isOnItem && segments.length > 2
      ? { operation, role, collection: segments.slice(0, -2), id }
      : undefined;
  }

  onCollection(operation: Operation): Member | undefined {
    const { segments, method, answer } = operation;
    const isList = (one: Operation): boolean =>
      Boolean(one.answer && itemIn(one.answer, nounsOf(segments)));
    const read = this.on(segments).find((one) => one.method === 'GET');
    const hasItems = this.withItems.has(familyKeyOf(segments));
    const isListed = read !== undefined && isList(read);
    const isItem = segments.at(-1)?.parameter !== undefined;
    if (isItem ? !(hasItems && isListed) : !hasItems && !isListed) return undefined;
    const member = (role: Role): Member => ({ operation, role, collection: segments });
    const isAsked = read?.inputs.some((input) => input.isRequired && input.in === 'query');
    // `/user` beside `/users/{id}` is the caller's own record.
    const isOwn = read && !isListed && !isAsked && !this.byPath.has(`${keyOf(segments)}/{}`);
    if (isOwn) return undefined;
    if (method === 'GET') return member(isListed ? 'list' : 'read');
    if (method === 'DELETE') return member('delete');
    if (method === 'PATCH') return member('update');
    if (method !== 'POST' && method !== 'PUT') return undefined;
    if (
      answer &&
      isList(operation) &&
      operation.says(/^(search|query|list)$/) &&
      !saysCreate(operation)
    )
      return member('list');
    const writes = this.on(segments).filter((one) => /^(POST|PUT)$/.test(one.method));
    const isMaker = (one: Operation): boolean => saysCreate(one) && !saysChange(one);
    const maker =
      writes.find(isMaker) ??
      writes.find((one) => one.method === 'POST') ??
      writes.find((one) => !saysChange(one) && hasItems);
    return member(operation === maker || isMaker(operation) ? 'create' : 'update');
  }

  onItem(operation: Operation): Member | undefined {
    const { segments } = operation;
    const id = operation.inPath(segments.at(-1)?.parameter);
    if (!id) return undefined;
    const collection = segments.slice(0, -1);
    const isMadeElsewhere = this.on(collection).some(({ method }) => method === 'POST');
    const role = this.roleOnRecord(operation, !isMadeElsewhere && saysCreate(operation));
    return role && { operation, role, collection, id };
  }

  onSingle(operation: Operation): Member | undefined {
    const { segments } = operation;
    const methods = this.on(segments).map(({ method }) => method);
    const isSingle = methods.includes('GET') && methods.some((one) => /^(P|DELETE)/.test(one));
    const role =
      isSingle && this.roleOnRecord(operation, saysCreate(operation) || operation.has('201'));
    return role ? { operation, role, collection: segments } : undefined;
  }

  private roleOnRecord(operation: Operation, mayCreate: boolean): Role | undefined {
    const { method, segments } = operation;
    if (method === 'GET') return 'read';
    if (method === 'DELETE') return 'delete';
    if (method === 'PUT' || method === 'PATCH') return 'update';
    if (method !== 'POST') return undefined;
    if (saysChange(operation)) return 'update';
    if (mayCreate) return 'create';
    return this.on(segments).some((one) => /^(PUT|PATCH)$/.test(one.method)) ? 'action' : 'update';
  }

  private on(segments: Segment[]): Operation[] {
    return this.byPath.get(keyOf(segments)) ?? [];
  }
}
