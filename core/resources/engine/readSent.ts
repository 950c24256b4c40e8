import { applyPatch, type Operation } from 'fast-json-patch/commonjs/core.js';
import { isObject, type JsonObject } from '../../openapi/contract/json';
import type { Path, Sending, StoreCall } from '../types';
import { own, sameName, valueAt, valuesAt, withValue } from '../values';
import { Refused } from './Refused';

/** The records that a request carries, as plain JSON, without files and what must not be kept. */
export function readSent(call: StoreCall, sends: Sending | undefined): JsonObject[] {
  if (!sends) return [{}];
  const { from, only, moved = {} } = sends;
  const styled = from.reduce<Path>((so, key) => {
    const names = Object.keys(valueAt(call, so) ?? {});
    return [...so, typeof key === 'string' ? (sameName(names, key) ?? key) : key];
  }, []);
  const records = valuesAt(call, styled).filter(isObject);
  if (records.length === 0 && !from.includes(0)) return [{}];
  return records.map((record) => {
    const fields = Object.entries(record).filter(
      ([name]) => !only || (only.includes(name) && call.url.searchParams.has(name)),
    );
    return Object.entries(moved).reduce(
      (so, [name, path]) =>
        withValue(so, path, cleaned(own(record, name), []) ?? valueAt(so, path)),
      cleaned(Object.fromEntries(fields), sends.ignored) as JsonObject,
    );
  });
}

/** The fields that a JSON Patch changes, with null for each that it removes. */
export function readPatch(call: StoreCall, sends: Sending, whole: JsonObject): JsonObject {
  const steps = (Array.isArray(call.body) ? call.body : []).map((step: Operation) =>
    // The record that is shown may have a field from its example which the stored one lacks.
    step.op === 'replace' && /^\/[^/]+$/.test(step.path) ? { ...step, op: 'add' as const } : step,
  );
  let patched: unknown;
  try {
    patched = applyPatch(whole, steps, true, false).newDocument;
  } catch (error) {
    if (JSON.stringify(call.body) === JSON.stringify(sends.jsonPatch?.example)) return {};
    const [cause] = (error as Error).message.split('\n');
    throw new Refused(409, 'wrong-state', `The patch does not fit the record: ${cause}.`);
  }
  const after = isObject(patched) ? patched : {};
  const changed = Object.keys({ ...whole, ...after })
    .filter((name) => JSON.stringify(own(whole, name)) !== JSON.stringify(own(after, name)))
    .map((name) => [name, own(after, name) ?? null]);
  return cleaned(Object.fromEntries(changed), sends.ignored) as JsonObject;
}

function cleaned(value: unknown, ignored: Path[]): unknown {
  const below = (key: string | number): Path[] =>
    ignored.filter(([first]) => first === key).map((path) => path.slice(1));
  if (Array.isArray(value)) return value.map((item) => cleaned(item, below(0)));
  if (!isObject(value)) return typeof value === 'bigint' ? Number(value) : value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([name, one]) => one !== undefined && below(name).every((path) => path.length > 0))
      .map(([name, one]) => [name, cleaned(one, below(name))]),
  );
}
