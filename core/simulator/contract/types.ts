import type { Parameter, Schema } from '../../openapi/contract/types';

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
  body?: { required: boolean; content: Record<string, Schema> };
  responses: SlimResponse[];
}

export interface SlimParameter extends Pick<Parameter, 'name' | 'in' | 'style' | 'explode'> {
  required?: boolean;
  isJson?: boolean;
  schema: Schema;
  example?: unknown;
}

export interface SlimResponse {
  /** A status, a range such as "4XX", or "default". */
  status: string;
  headers?: Record<string, string>;
  content: SlimMedia[];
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
