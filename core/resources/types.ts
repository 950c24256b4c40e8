import type { JsonObject } from '../openapi/contract/json';
import type { SchemaObject } from '../openapi/contract/types';

/** What the engine knows of one contract, as plain JSON. `inferResources` makes it. */
export interface Inferred {
  /** By the operation's id, or its anchor if it has none. */
  operations: Record<string, Plan>;
  resources: Record<string, Resource>;
}

/** The keys that lead into a value. The last 0 stands for every item of an array. */
export type Path = (string | number)[];

/** A place in a request: "parameters" or "body", and then the keys. */
export type Input = Path;

export interface Resource {
  /** There is one for each parent, as with `/users/{id}/settings`. Its id is empty. */
  isSingle?: boolean;
  /** What a record holds where nothing else was sent. */
  example: JsonObject;
  id: Identity;
  /** The record's own id, where requests name it by something else, such as a number or a name. */
  secondId?: Identity;
  /** Other fields by which a request may name a record. */
  aliases: string[];
  times: Time[];
  /** The example's fields that hold the record's own address, with `{id}` for its id. */
  addresses?: JsonObject;
  seeds: StoredRecord[];
  /** Each shape is named by its place here. */
  shapes: Shape[];
}

export interface Identity {
  /** Absent where a record does not hold its id. */
  field?: string;
  /** What new ids look like. */
  example: string | number;
  /** Each new id must meet all of these. */
  rules: SchemaObject[];
  /** The client names the record, so a name that is taken is a conflict. */
  isName?: boolean;
  /** The field holds the record's whole path, such as `shelves/1/books/2`. */
  isPath?: boolean;
}

export interface Time {
  path: Path;
  of: 'creation' | 'change';
  /** A time in the form to write, or "seconds" or "milliseconds". */
  like: string;
}

/** `nested` only tells whether the parent was deleted, and leaves the answer to the example. */
export type Role = 'create' | 'read' | 'list' | 'update' | 'delete' | 'action' | 'copy' | 'nested';

/** How one operation uses the store. */
export interface Plan {
  role: Role;
  /** Absent for the role `nested`. */
  resource?: string;
  parents: Parent[];
  idFrom?: Input;
  sends?: Sending;
  /** An update of a record that is not there creates it. */
  upserts?: boolean;
  /** An update forgets what was sent before. */
  replaces?: boolean;
  /** What an action changes, such as the status. */
  sets?: JsonObject;
  answer?: Showing;
  /** The answer has a `Location`, which is this path with the id for `{}`. */
  location?: string;
  /** The field of the answer that holds the location too. */
  locationAt?: Path;
  listing?: Listing;
  event?: Announcement;
  /** It reads the bytes that were uploaded, in place of JSON. */
  isFile?: boolean;
}

export interface Parent {
  resource: string;
  from: Input;
  /** The record's own field for the parent's id. */
  field?: Path;
  /** Its id is its whole path, as `shelves/1` is in `/v1/{parent}/books`. */
  isPath?: boolean;
}

export interface Sending {
  from: Input;
  /** Where `from` is the parameters: those that are fields. */
  only?: string[];
  /** Fields that are `readOnly` or `writeOnly`. A 0 stands for every item. */
  ignored: Path[];
  /** Fields that the record keeps elsewhere, as it keeps `team_id` in `team.id`. */
  moved?: Record<string, Path>;
  /** The values that the request's schema gives to fields that are left out. */
  defaults?: JsonObject;
  /** The body is a JSON Patch. Its example is never refused, though it may not fit the record. */
  jsonPatch?: { example: unknown };
}

/** Where a record lies in an answer or an event, and how much of it fits there. */
export interface Showing {
  at: Path;
  /** Absent where only the id lies there. */
  shape?: number;
  /** What the id is called here, if not as in the record. */
  idField?: string;
}

/** An answer's schema, flattened, and only as deep as a record's values can reach. */
export interface Shape {
  /** The keywords that judge the value itself, such as `type` and `enum`. */
  rule: SchemaObject;
  /** False for a field that never comes back. */
  fields?: Record<string, number | false>;
  /** For fields that it does not name. */
  others?: number;
  /** The required fields, each with a value that fits. */
  required?: JsonObject;
  items?: number;
  options?: number[];
}

export interface Listing {
  size?: Input;
  defaultSize?: number;
  offset?: Input;
  page?: Input;
  firstPage?: number;
  after?: Input;
  before?: Input;
  /** Cursors that the contract shows, which stand for the start. */
  exampleCursors: unknown[];
  isNewestFirst?: boolean;
  filters: { from: Input; field: Path }[];
  marks: Mark[];
}

export type Figure =
  | 'total'
  | 'pages'
  | 'count'
  | 'size'
  | 'offset'
  | 'page'
  | 'hasNext'
  | 'hasPrevious'
  | 'isLast'
  | 'isFirst'
  | 'isEmpty'
  | 'firstId'
  | 'lastId';

export type Neighbour = 'next' | 'previous' | 'first' | 'last' | 'self';

/** A place in a list's answer that tells of the paging. Its path starts with "body" or "headers". */
export type Mark =
  | { path: Path; figure: Figure; isText?: boolean }
  | { path: Path; to: Neighbour; as: 'url' | 'path' | 'number' | 'text'; none: Absence }
  | { path: Path; isLinkHeader: true };

/** What stands at `path` when there is no such page. Without a value, the field is left out. */
export interface Absence {
  path: Path;
  value?: null | '' | 0;
}

export interface Announcement extends Showing {
  name: string;
  example: unknown;
  /** The event's own id and time. */
  id?: Identity;
  times: Time[];
}

/** Each resource's records, oldest first. A resource appears when it is first used. */
export type Store = Record<string, StoredRecord[]>;

export interface StoredRecord {
  id: string;
  /** The id of each parent, by the parent's resource. */
  parents?: Record<string, string>;
  /** What differs from the resource's example. */
  fields: JsonObject;
  /** The bytes that were uploaded for it, in Base64. */
  file?: string;
  /** It came from the contract's examples, and has not been changed. */
  isSeed?: boolean;
  /** It keeps its place, so that a cursor which names it still works. */
  isDeleted?: boolean;
}

export interface World {
  store: Store;
  /** Milliseconds on the simulator's clock. */
  now: number;
  random: () => number;
}

/** A request that has passed the contract's checks. */
export interface StoreCall extends World {
  operationId: string;
  url: URL;
  parameters: JsonObject;
  body: unknown;
  /** A form's first file, or a body that is neither JSON nor a form. */
  upload?: ArrayBuffer;
  /** The success answer's status and first JSON example. */
  status: number;
  example: unknown;
  emit: (name: string, payload: unknown) => void;
}

export interface StoreAnswer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
  download?: Uint8Array;
  made?: { resource: string; id: string };
}

export interface StoreRefusal {
  refused: { status: number; reason: string; message: string };
}
