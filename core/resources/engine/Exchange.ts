import type { JsonObject } from '../../openapi/contract/json';
import type { Plan, StoreAnswer, StoreCall, StoredRecord } from '../types';
import { isId, own, sameName, valueAt, valuesAt, withValue } from '../values';
import { isUnder, type Collection, type Parents } from './Collection';
import { newId } from './newId';
import { matches, pageOf } from './pageOf';
import { readPatch, readSent } from './readSent';
import { Refused, Unsure } from './Refused';
import { show } from './show';
import { withTimes } from './times';

/** What a delete's answer says of the record in its own right. */
const toldByDelete = /^(is_?)?(deleted|archived|active|status|state)$/i;

const lastStep = (path: string): string => path.replace(/.*\//, '');

/** One request to one collection. */
export class Exchange {
  private made: StoredRecord[] = [];

  constructor(
    private readonly call: StoreCall,
    private readonly plan: Plan,
    private readonly collection: Collection,
    private readonly parents: Parents,
  ) {}

  answer(): StoreAnswer {
    const { call, plan, collection } = this;
    const { status } = call;
    if (plan.listing) {
      const page = pageOf(call, plan.listing, collection, (record) => this.isListed(record));
      return { status, ...page.mark({ body: this.bodyOf(page.records), headers: {} }) };
    }

    const records = this.act();
    records.forEach((record) => this.announce(record));
    const [made] = this.made;
    const [first] = records;
    if (first && call.upload && /^(create|update)$/.test(plan.role)) {
      first.file = btoa(
        Array.from(new Uint8Array(call.upload), (byte) => String.fromCharCode(byte)).join(''),
      );
    }
    if (plan.isFile && first?.file !== undefined) {
      return { status, download: Uint8Array.from(atob(first.file), (one) => one.charCodeAt(0)) };
    }
    const body = this.bodyOf(records);
    const location = made && plan.location && this.locationOf(made, plan.location);
    return {
      status,
      body: location && plan.locationAt ? withValue(body, plan.locationAt, location) : body,
      ...(location && { headers: { location } }),
      ...(made?.id && { made: { resource: collection.name, id: made.id } }),
    };
  }

  private act(): StoredRecord[] {
    const { call, plan, collection } = this;
    if (plan.role === 'create') return this.createAll(readSent(call, plan.sends));
    if (plan.role === 'update') return this.updateAll();
    const record = this.existing(this.askedId());
    if (plan.role === 'copy') {
      const [sent] = readSent(call, plan.sends);
      const copied = Object.entries(record.fields).filter(([name]) => !collection.isFixed(name));
      return [this.add({ ...Object.fromEntries(copied), ...sent })];
    }
    if (plan.role === 'delete') {
      const example = Object.entries(valueAt(call.example, plan.answer?.at ?? []) ?? {});
      const told = Object.fromEntries(example.filter(([name]) => toldByDelete.test(name)));
      const last = { id: record.id, fields: { ...record.fields, ...told } };
      collection.remove(record);
      return [last];
    }
    if (plan.sets) collection.change(record, plan.sets);
    return [record];
  }

  private createAll(sent: JsonObject[]): StoredRecord[] {
    const { collection, plan } = this;
    const { isName, example } = collection.resource.id;
    const ids = sent.map((fields) => this.askedId(fields));
    const clash = isName && plan.idFrom?.[0] !== 'parameters' && ids.find((id) => this.isTaken(id));
    if (clash) throw new Refused(409, 'wrong-state', `${collection.name} already has ${clash}.`);
    return sent.map((fields, index) => {
      const id = ids[index];
      // Generated clients send 0 for an id that they leave to the server.
      const isFree = isName || (!this.isTaken(id) && !(id === 0 && typeof example === 'number'));
      return this.add(fields, isFree ? id : undefined);
    });
  }

  private isTaken(id: unknown): boolean {
    const holder = isId(id) ? this.collection.find(String(id), this.parents) : undefined;
    return holder !== undefined && !holder.isSeed;
  }

  private updateAll(): StoredRecord[] {
    const { call, plan, collection } = this;
    if (plan.sends?.jsonPatch) {
      const record = this.existing(this.askedId());
      const changes = readPatch(call, plan.sends, collection.whole(record));
      collection.change(record, {}, { ...record.fields, ...changes });
      return [record];
    }
    const sent = readSent(call, plan.sends);
    const targets = (plan.idFrom ? [sent[0] ?? {}] : sent).map((fields) => {
      const id = this.askedId(fields);
      const record = plan.upserts ? collection.find(String(id), this.parents) : this.existing(id);
      return { id, fields, record };
    });
    return targets.map(({ id, fields, record }) => {
      if (!record) return this.add(fields, id);
      if (plan.replaces) collection.change(record, this.completed(fields), {});
      else collection.change(record, fields);
      return record;
    });
  }

  private add(sent: JsonObject, id?: unknown): StoredRecord {
    const { collection, parents } = this;
    const { field = '', isPath } = collection.resource.id;
    const path = isPath && String(id).includes('/') ? String(id) : undefined;
    // Two paths may end in the same step.
    const ownId = path && !this.isTaken(lastStep(path)) ? lastStep(path) : id;
    const record = collection.add(this.completed(sent), parents, ownId);
    if (!record) throw new Unsure('No id is free.');
    if (isPath) {
      const steps = this.plan.parents.map(
        ({ resource, isPath }) => (isPath ? '' : `${lastStep(resource)}/`) + parents[resource],
      );
      record.fields[field] = path ?? [...steps, lastStep(collection.name), record.id].join('/');
    }
    this.made.push(record);
    return record;
  }

  /** What was sent, with the request's defaults and the parents' ids. */
  private completed(sent: JsonObject): JsonObject {
    return this.plan.parents.reduce(
      (fields, { from, field }) =>
        field ? withValue(fields, field, valueAt(this.call, from)) : fields,
      { ...this.plan.sends?.defaults, ...sent },
    );
  }

  private askedId(sent: JsonObject = {}): unknown {
    const { isSingle, id } = this.collection.resource;
    if (isSingle) return '';
    return this.plan.idFrom
      ? valueAt(this.call, this.plan.idFrom)
      : own(sent, sameName(Object.keys(sent), id.field ?? '') ?? '');
  }

  private existing(id: unknown): StoredRecord {
    if (id == null) throw new Unsure('The request names no record.');
    const { name, resource } = this.collection;
    const record = this.collection.find(String(id), this.parents);
    if (record) return record;
    const message = resource.isSingle
      ? `The record of ${name} was deleted.`
      : `There is no record ${id} in ${name}.`;
    throw new Refused(404, 'not-found', message);
  }

  /** A record that was made outside a parent belongs to the one that its field names. */
  private isListed(record: StoredRecord): boolean {
    const { parents, plan } = this;
    if (!isUnder(record, parents)) return false;
    const last = plan.parents.at(-1);
    if (!last || own(record.parents, last.resource) !== undefined) return true;
    if (!last.field) return record.parents === undefined;
    return matches(valuesAt(record.fields, last.field), parents[last.resource]);
  }

  private bodyOf(records: StoredRecord[]): unknown {
    const { call, plan, collection } = this;
    return plan.answer
      ? show(call.example, plan.answer, collection.resource, records)
      : call.example;
  }

  private announce(record: StoredRecord): void {
    const { call, plan, collection } = this;
    if (!plan.event || (plan.role === 'update' && this.made.includes(record))) return;
    const { name, example, id, times } = plan.event;
    const shown = show(example, plan.event, collection.resource, [record]);
    const eventId = id?.field && newId(id, new Set(), call.random);
    const payload = id?.field && eventId ? withValue(shown, [id.field], eventId) : shown;
    call.emit(name, withTimes(payload, times, call.now));
  }

  private locationOf({ id }: StoredRecord, template: string): string {
    return new URL(template.replace('{}', encodeURIComponent(id)), this.call.url).href;
  }
}
