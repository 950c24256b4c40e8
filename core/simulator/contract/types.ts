import type { Schema } from '../../openapi/contract/types';
import type { Inferred } from '../../resources/types';
import type { ErrorForm } from '../errors/errorFormOf';
import type { SlimBody, SlimParameter } from '../requests/slimRequest';

export type { SlimBody, SlimParameter };

/** What the simulator needs of a contract, as plain JSON. `slimContracts` makes it. */
export interface SlimContract {
  product: string;
  version: string;
  servers: string[];
  operations: SlimOperation[];
  events: SlimEvent[];
  /** Every `$ref` is a key of this map. A component goes by its own name. */
  schemas: Record<string, Schema>;
  credentials: Record<string, SlimCredential>;
  inferred: Inferred;
  errorForms: Record<string, ErrorForm>;
  /** The commonest error form of each status, and of them all under "any". */
  usualErrors: Record<string, string>;
}

export interface SlimOperation {
  /** The operation's id, or its anchor if it has none. */
  id: string;
  method: string;
  path: string;
  /** The paths of its servers, such as "/v1". */
  basePaths: string[];
  /** Each entry is one way to authenticate: the names of the schemes to send together. */
  security: string[][];
  parameters: SlimParameter[];
  body?: SlimBody;
  responses: SlimResponse[];
  /** In the page, the rest of it is fetched when it is first called. */
  isOutline?: boolean;
}

export interface SlimResponse {
  /** A status, a range such as "4XX", or "default". */
  status: string;
  headers?: Record<string, string>;
  content: SlimMedia[];
  /** A key of the contract's `errorForms`. */
  errorForm?: string;
}

export interface SlimMedia {
  type: string;
  examples: SlimExample[];
}

/** An example is kept as the text to send, so that a large integer keeps every digit. */
export interface SlimExample {
  name?: string;
  text: string;
}

export interface SlimEvent {
  name: string;
  examples: SlimExample[];
}

export interface SlimCredential {
  in: string;
  name: string;
  /** What precedes the value, such as "Bearer ". */
  prefix: string;
  /** What a sample sends when the reader has set nothing. */
  placeholder: string;
  extensions: Record<string, unknown>;
}

/** The `product` of the contract that describes the simulator's own operations. */
export const controlsProduct = 'simulator';
