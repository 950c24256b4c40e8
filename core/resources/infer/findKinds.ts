import type { Contract } from '../../openapi/contract/types';
import { adopt } from './adopt';
import { miscorrected } from './corrections';
import { isWayTo } from './joins';
import { Kind } from './Kind';
import { isPaged } from './listingOf';
import { Operation } from './Operation';
import { nameOf, routesOf, type Segment } from './routes';
import { familyKeyOf, sortByPath, type Family, type Member } from './sortByPath';
import { placeWholeNames } from './wholeNames';

/** A contract's operations, sorted into kinds of record. */
export interface Sorting {
  operations: Operation[];
  kinds: Kind[];
  /** Why each other operation answers from its example. */
  doubts: Map<Operation, string>;
  /** The name under which the store keeps the records of the collection at this path. */
  nameAt: (segments: Segment[]) => string;
}

const sortings = new WeakMap<Contract, Sorting>();

export function findKinds(contract: Contract): Sorting {
  const sorting = sortings.get(contract) ?? new Sorter(contract);
  sortings.set(contract, sorting);
  return sorting;
}

class Sorter implements Sorting {
  readonly operations: Operation[];
  readonly doubts = new Map<Operation, string>();
  kinds: Kind[];
  private readonly names = new Map<string, string>();

  constructor(private readonly contract: Contract) {
    this.operations = [...routesOf(contract).values()].map(
      (route) => new Operation(contract, route),
    );
    const open = this.operations.filter((operation) => !operation.isLeftAlone);
    const families = sortByPath(open);
    placeWholeNames(open, families);
    for (const [key, { segments }] of families) this.name(key, segments);
    open.forEach((operation) => this.correct(operation, families));
    this.kinds = [...families].map(
      ([key, family]) => new Kind(this.name(key, family.segments), family),
    );
    for (const kind of this.kinds) {
      kind.members = kind.members.filter((member) =>
        this.trusts([member], kind.doubtAbout(member)),
      );
    }
    for (const kind of this.kinds) if (kind.members.length > 0) this.join(kind);
    this.kinds = this.kinds.filter((kind) => kind.members.length > 0);
    const placed = new Set(
      this.kinds.flatMap(({ members }) => members.map((one) => one.operation)),
    );
    const at = (segments: Segment[]): Kind | undefined =>
      this.kinds.find(({ name }) => name === this.names.get(familyKeyOf(segments)));
    for (const operation of open) if (!placed.has(operation)) adopt(operation, this.kinds, at);
    this.kinds = this.kinds.filter((kind) =>
      this.trusts(kind.members, kind.doubt() ?? idleness(kind)),
    );
    this.explainTheRest();
  }

  nameAt = (segments: Segment[]): string => this.name(familyKeyOf(segments), segments);

  private name(key: string, segments: Segment[]): string {
    const known = this.names.get(key);
    if (known) return known;
    const taken = new Set(this.names.values());
    const wanted = nameOf(segments) || 'records';
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
    this.names.set(key, name);
    return name;
  }

  private trusts(members: Member[], doubt: string | undefined): boolean {
    if (doubt) members.forEach(({ operation }) => this.doubts.set(operation, doubt));
    return !doubt;
  }

  /** Moves an operation to where its `x-simulator` puts it. */
  private correct(operation: Operation, families: Map<string, Family>): void {
    const { correction, entry, segments, inputs } = operation;
    if (!correction.role && !correction.resource && !correction.idFrom) return;
    const refuse = (cause: string): Error => miscorrected(this.contract, entry, cause);
    const isIt = (member: Member): boolean => member.operation === operation;
    const [oldKey, old] = [...families].find(([, { members }]) => members.some(isIt)) ?? [];
    const guess = old?.members.find(isIt);
    const role = correction.role ?? guess?.role;
    if (!role) throw refuse('must give a role, since none was inferred');
    const last = segments.findLastIndex(({ parameter }) => parameter);
    const isAboutOne = role !== 'create' && role !== 'list' && !old?.isSingle;
    const id = correction.idFrom
      ? inputs.find(({ name }) => name === correction.idFrom)
      : (guess?.id ?? (isAboutOne ? operation.inPath(segments[last]?.parameter) : undefined));
    if (correction.idFrom && !id)
      throw refuse(`names "${correction.idFrom}", which its request lacks`);
    const end =
      id?.in === 'path' ? segments.findIndex(({ parameter }) => parameter === id.name) : undefined;
    const collection = guess && end === undefined ? guess.collection : segments.slice(0, end);
    const named = [...this.names].find(([, name]) => name === correction.resource)?.[0];
    const key = correction.resource
      ? (named ?? `named ${correction.resource}`)
      : (oldKey ?? familyKeyOf(collection));
    if (correction.resource) this.names.set(key, correction.resource);
    if (old) old.members = old.members.filter((member) => !isIt(member));
    const family = families.get(key) ?? { segments: collection, isSingle: false, members: [] };
    families.set(key, family);
    family.members.push({ operation, role, collection, id });
  }

  private join(kind: Kind): void {
    const { segments, members, isSingle } = kind;
    if (isSingle || members.some(({ operation }) => operation.correction.resource)) return;
    const [host] = this.kinds
      .filter((other) => other !== kind && isWayTo(kind, other))
      .toSorted((a, b) => a.segments.length - b.segments.length);
    if (!host) return;
    host.members.push(...members.splice(0));
    // What follows `/repos` in `/repos/{owner}/{repo}` is no id of a record.
    const key = familyKeyOf(segments);
    if (!familyKeyOf(host.segments).startsWith(`${key}/{}`)) this.names.set(key, host.name);
  }

  private explainTheRest(): void {
    const placed = new Set(
      this.kinds.flatMap(({ members }) => members.map((one) => one.operation)),
    );
    for (const operation of this.operations) {
      if (placed.has(operation)) this.doubts.delete(operation);
      else if (operation.correction.isOff) this.doubts.set(operation, 'x-simulator turns it off');
      else if (operation.isLeftAlone) this.doubts.set(operation, 'it works on deleted records');
      else if (!this.doubts.has(operation))
        this.doubts.set(
          operation,
          'its path and answer are not those of a record or a list of records',
        );
    }
  }
}

/** A list that nothing else uses gains only its paging, so that a client's loop comes to an end. */
function idleness(kind: Kind): string | undefined {
  const isIdle = kind.members.every(
    ({ role, operation }) => role === 'list' && !operation.correction.role && !isPaged(operation),
  );
  return isIdle ? 'no operation makes or reads what it lists' : undefined;
}
