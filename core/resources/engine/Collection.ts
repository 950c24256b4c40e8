import { isObject, type JsonObject } from '../../openapi/contract/json';
import type { Identity, Resource, StoredRecord, World } from '../types';
import { isId, own, sameName } from '../values';
import { newId } from './newId';
import { withTimes } from './times';

export type Parents = Record<string, string>;

/** One resource's records in a store. */
export class Collection {
  /** The deleted ones too. */
  readonly all: StoredRecord[];

  constructor(
    readonly name: string,
    readonly resource: Resource,
    private readonly world: World,
  ) {
    this.all = own(world.store, name) ?? JSON.parse(JSON.stringify(resource.seeds));
    world.store[name] = this.all;
  }

  whole({ fields }: StoredRecord): JsonObject {
    return { ...this.resource.example, ...fields };
  }

  /** A parent that only one side names does not count, since `/comments/{id}` names none. */
  find(id: string, parents: Parents = {}): StoredRecord | undefined {
    const { isSingle, aliases } = this.resource;
    const near = this.all.filter((record) => isUnder(record, parents));
    const living = near.filter((record) => !record.isDeleted);
    if (isSingle && near.length === 0) return { id, parents, fields: {}, isSeed: true };
    return (
      living.findLast((record) => record.id === id) ??
      living.findLast(({ fields }) => aliases.some((name) => String(own(fields, name)) === id))
    );
  }

  /** Takes the place of a seed with the same id. Undefined if the id's rules leave no free id. */
  add(sent: JsonObject, parents: Parents = {}, givenId?: unknown): StoredRecord | undefined {
    const { id: identity, secondId, isSingle, example, times } = this.resource;
    const id = isSingle
      ? ''
      : isId(givenId)
        ? givenId
        : newId(identity, new Set(this.all.map((record) => record.id)), this.world.random);
    if (id === undefined) return undefined;
    const addresses = JSON.stringify(this.resource.addresses ?? {}).replaceAll(
      '{id}',
      encodeURIComponent(id),
    );
    const fields = withTimes(merge(JSON.parse(addresses), sent, example), times, this.world.now);
    if (identity.field) fields[identity.field] = typedId(identity, id);
    const second = secondId?.field;
    if (second && !isId(fields[second])) {
      const taken = new Set(this.all.map((record) => String(record.fields[second])));
      fields[second] = newId(secondId, taken, this.world.random) ?? secondId.example;
    }
    const record = { id: String(id), ...(Object.keys(parents).length > 0 && { parents }), fields };
    const old = this.all.findIndex((one) => one.id === record.id && isUnder(one, parents));
    if (old >= 0) this.all.splice(old, 1);
    this.all.push(record);
    return record;
  }

  /** Whether a field is a record's own for life: an id, an address or the time of creation. */
  isFixed(name: string): boolean {
    const { id, secondId, addresses, times } = this.resource;
    const isCreation = times.some(({ of, path }) => of === 'creation' && String(path) === name);
    return (
      isCreation ||
      name === id.field ||
      name === secondId?.field ||
      own(addresses, name) !== undefined
    );
  }

  /** Lays `sent` over `start`, which is the record's fields unless they are being replaced. */
  change(record: StoredRecord, sent: JsonObject, start = record.fields): void {
    const { example, times } = this.resource;
    const kept = Object.entries(this.whole(record)).filter(([name]) => this.isFixed(name));
    record.fields = withTimes(
      { ...merge(start, sent, example), ...Object.fromEntries(kept) },
      times.filter(({ of }) => of === 'change'),
      this.world.now,
    );
    this.keep(record);
  }

  remove(record: StoredRecord): void {
    Object.assign(record, { fields: {}, isDeleted: true });
    delete record.file;
    this.keep(record);
  }

  private keep(record: StoredRecord): void {
    delete record.isSeed;
    if (!this.all.includes(record)) this.all.push(record);
  }
}

/** An id as the record's field holds it, which a path gives as text. */
export const typedId = ({ example }: Identity, id: string | number): string | number =>
  typeof example === 'number' && /^\d{1,15}$/.test(String(id)) ? Number(id) : String(id);

export const isUnder = (record: StoredRecord, parents: Parents): boolean =>
  Object.entries(parents).every(([name, id]) => (own(record.parents, name) ?? id) === id);

/** As a merge patch, but a null stays, to hide the example's value. Names take the example's style. */
function merge(old: JsonObject, sent: JsonObject, example: unknown): JsonObject {
  const known = isObject(example) ? example : {};
  const changes = Object.entries(sent).map(([key, value]) => {
    const styled = sameName(Object.keys(known), key) ?? key;
    const name = Object.hasOwn(sent, styled) ? key : styled;
    const before = own(old, name);
    return [
      name,
      isObject(value) ? merge(isObject(before) ? before : {}, value, known[name]) : value,
    ];
  });
  return { ...old, ...Object.fromEntries(changes) };
}
