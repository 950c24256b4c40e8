import type { Entry } from '../openapi/contract/listEntries';
import type { Contract, OpenApiDocument } from '../openapi/contract/types';
import type { RequestValues } from '../openapi/requests/buildRequest';
import type { SlimContract } from '../simulator/contract/types';
import type { ContractName } from '../simulator/Simulator';

/** What the page needs to build one request again with a reader's values. */
export interface Runnable {
  /** The operation, in which the values that the sample shows are the only examples. */
  entry: Entry;
  /** Its security schemes, and the schemas that shape its values on the wire. */
  document: OpenApiDocument;
  /** One for each of the entry's parameters, in their order. */
  fields: Field[];
  body?: EditableBody;
  /** The position in `entry.security` of the way that the sample authenticates. */
  way: number;
  extraHeaders: RequestValues['extraHeaders'];
  /** The parameters and fields that the contract marks as secret. The whole body has no name. */
  secrets?: string[];
  /** Where it takes the id of a record. A place in the body is a JSON pointer. */
  ids?: { in: 'path' | 'query' | 'body'; name: string; resource: string }[];
}

export interface Field {
  /** As the sample has it. It is empty if the sample leaves the parameter out. */
  text: string;
  /** Lists and objects are typed as JSON, and sent in the parameter's style. */
  isJson: boolean;
  isRequired: boolean;
  suggestions: string[];
}

export interface EditableBody {
  type: string;
  /** `fields` are typed as JSON and sent in another form, such as XML. */
  form: 'json' | 'fields' | 'text';
  text: string;
  /** The fields that the sample leaves out. */
  others?: [name: string, value: unknown][];
}

/** One of the contracts in the site's simulator, or those of a file that no product has. */
export type Simulated = ContractName | SlimContract[];

/** The requests of one block, in the order of the page, which fetches this at the first Run. */
export interface RequestFile {
  requests: Runnable[];
  simulated?: Simulated;
}

export const contractOf = ({ document }: Runnable): Contract => ({
  name: 'the contract',
  files: [],
  document,
});
