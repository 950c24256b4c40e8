import { isObject, type JsonObject } from '../../openapi/contract/json';
import type { Inferred, Store, StoredRecord, World } from '../types';
import { own } from '../values';
import { Collection, isUnder, type Parents } from './Collection';

/** One resource's records, as a handler sees them. `parents` holds ids by the parent's resource. */
export interface Records<T = JsonObject> {
  list(parents?: Parents): T[];
  get(id: string | number, parents?: Parents): T | undefined;
  /** Makes an id unless the fields have one. */
  add(fields: Partial<T>, parents?: Parents): T;
  /** Undefined if there is no such record. */
  change(id: string | number, fields: Partial<T>, parents?: Parents): T | undefined;
  /** False if there is no such record. */
  remove(id: string | number, parents?: Parents): boolean;
}

export function recordsOf<T = JsonObject>(
  inferred: Inferred,
  world: World,
  name: string,
): Records<T> {
  const resource = own(inferred.resources, name);
  if (!resource) {
    const known = Object.keys(inferred.resources).join(', ') || 'none';
    throw new Error(`The contract has no resource "${name}". It has: ${known}.`);
  }
  const collection = new Collection(name, resource, world);
  const whole = (record: StoredRecord): T => structuredClone(collection.whole(record)) as T;
  return {
    list: (parents = {}) =>
      collection.all.filter((one) => !one.isDeleted && isUnder(one, parents)).map(whole),
    get(id, parents) {
      const record = collection.find(String(id), parents);
      return record && whole(record);
    },
    add(fields, parents) {
      const record = collection.add(fields, parents, own(fields, resource.id.field ?? ''));
      if (!record) throw new Error(`No id is free for a record of ${name}. Give it one.`);
      return whole(record);
    },
    change(id, fields, parents) {
      const record = collection.find(String(id), parents);
      if (record) collection.change(record, fields);
      return record && whole(record);
    },
    remove(id, parents) {
      const record = collection.find(String(id), parents);
      if (record) collection.remove(record);
      return Boolean(record);
    },
  };
}

export interface ListedRecord {
  resource: string;
  id: string;
  /** What was sent, with the id and the times. */
  record: JsonObject;
  isSeed: boolean;
}

export function listRecords(store: Store): ListedRecord[] {
  return Object.entries(store).flatMap(([resource, records]) =>
    records
      .filter(({ isDeleted }) => !isDeleted)
      .map(({ id, fields, isSeed = false }) => ({ resource, id, record: fields, isSeed })),
  );
}

/** The place and cause that keep a value from being this contract's store. */
export function whyNotStore(value: unknown, inferred: Inferred): string | undefined {
  if (!isObject(value)) return 'must be an object, with a list of records for each resource';
  for (const [name, records] of Object.entries(value)) {
    if (!own(inferred.resources, name)) return `${name} is no resource of the contract`;
    if (!Array.isArray(records)) return `${name} must be a list of records`;
    for (const [index, record] of records.entries()) {
      const cause = whyNotRecord(record);
      if (cause) return `${name}.${index}${cause}`;
    }
  }
}

function whyNotRecord(record: unknown): string | undefined {
  if (!isObject(record)) return ' must be an object';
  const { id, fields, parents = {} } = record;
  if (typeof id !== 'string') return '.id must be a string';
  if (!isObject(fields)) return '.fields must be an object';
  if (!isObject(parents) || Object.values(parents).some((one) => typeof one !== 'string'))
    return '.parents must be an object of strings';
}
