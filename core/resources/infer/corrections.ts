import { isObject } from '../../openapi/contract/json';
import type { Entry } from '../../openapi/contract/listEntries';
import { resolve } from '../../openapi/contract/resolve';
import type { Contract, LoadedContract } from '../../openapi/contract/types';
import { InputError } from '../../problems/InputError';
import type { Role } from '../types';
import { own } from '../values';

/** What an owner says in `x-simulator`, on an operation or on its path. */
export interface Correction {
  isOff?: boolean;
  role?: Role;
  /** The name of the resource that the operation belongs to. */
  resource?: string;
  /** The record's field that holds its id. */
  id?: string;
  /** The parameter or field of the request that names the record. */
  idFrom?: string;
  /** A JSON pointer to the record, or to the array of records, in the answer. */
  record?: string;
}

const extension = 'x-simulator';
const keys = ['role', 'resource', 'id', 'idFrom', 'record'];
const roles = ['create', 'read', 'list', 'update', 'delete', 'action', 'copy'];

export function correctionOf(contract: Contract, entry: Entry): Correction {
  const item = resolve(contract, contract.document.paths?.[entry.name] ?? {});
  const read = (holder: object = {}): Correction => {
    const value = own<unknown>({ ...holder }, extension);
    if (value === undefined) return {};
    if (typeof value === 'boolean') return { isOff: !value };
    if (!isObject(value))
      throw miscorrected(contract, entry, `must be false, or have any of: ${keys.join(', ')}`);
    for (const [key, one] of Object.entries(value)) {
      const cause = !keys.includes(key)
        ? `has no setting "${key}". It has: ${keys.join(', ')}`
        : typeof one !== 'string'
          ? `must have text for "${key}"`
          : key === 'role' &&
            !roles.includes(one) &&
            `has no role "${one}". It has: ${roles.join(', ')}`;
      if (cause) throw miscorrected(contract, entry, cause);
    }
    return { isOff: false, ...value };
  };
  return { ...read(item), ...read(entry.source) };
}

export function miscorrected(contract: Contract, entry: Entry, cause: string): InputError {
  const isOwn = Object.hasOwn(entry.source ?? {}, extension);
  const path = ['paths', entry.name, ...(isOwn ? [entry.method] : []), extension];
  const place = (contract as Partial<LoadedContract>).locate?.(path) ?? contract.name;
  return new InputError(`${place}: ${extension} of ${entry.httpMethod} ${entry.name} ${cause}.`);
}
