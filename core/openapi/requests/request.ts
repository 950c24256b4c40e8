import type { Hosts } from './hostsOf';

/** An environment variable, with the value that stands in when it is not set. */
export interface Variable {
  variable: string;
  fallback: string;
}

export type Text = (string | Variable)[];

export type RequestBody =
  | { json: unknown }
  /** `form` is set for multipart bodies, whose `text` is the same fields already encoded. */
  | { text: string; form?: [name: string, value: string][] };

/** A request in no language yet. */
export interface SampleRequest {
  method: string;
  hosts: Hosts;
  /** The path and query, already percent-encoded. */
  target: Text;
  headers: [name: string, value: Text][];
  body?: RequestBody;
}

/** Stands for the host in a sample until it is highlighted. It precedes all text of the contract. */
export const hostMark = '\uE000';
export const baseUrlVariable: Variable = { variable: 'API_BASE_URL', fallback: hostMark };
