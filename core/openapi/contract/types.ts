/** The parts of OpenAPI 3.0 and 3.1 that we read. Loading has checked the document's structure. */

export interface Reference {
  $ref: string;
}

export type Schema = SchemaObject | boolean;

export interface SchemaObject {
  $ref?: string;
  $dynamicRef?: string;
  type?: string | string[];
  nullable?: boolean;
  title?: string;
  description?: string;
  format?: string;
  deprecated?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  enum?: unknown[];
  examples?: unknown[];
  required?: string[];
  dependentRequired?: Record<string, string[]>;
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  dependentSchemas?: Record<string, Schema>;
  additionalProperties?: Schema;
  unevaluatedProperties?: Schema;
  propertyNames?: Schema;
  items?: Schema;
  unevaluatedItems?: Schema;
  prefixItems?: Schema[];
  contains?: Schema;
  contentSchema?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  not?: Schema;
  if?: Schema;
  then?: Schema;
  else?: Schema;
  discriminator?: { propertyName: string; mapping?: Record<string, string> };
  'x-enumDescriptions'?: Record<string, string>;
  [keyword: string]: unknown;
}

export interface WithExamples {
  schema?: Schema;
  example?: unknown;
  examples?: Record<string, Reference | { summary?: string; value?: unknown }>;
}

export type Content = Record<string, WithExamples>;

export interface Header extends WithExamples {
  description?: string;
  required?: boolean;
  deprecated?: boolean;
  content?: Content;
}

export interface Parameter extends Header {
  name: string;
  in: 'path' | 'query' | 'header' | 'cookie';
  style?: string;
  explode?: boolean;
}

export interface Body {
  description?: string;
  required?: boolean;
  content?: Content;
  headers?: Record<string, Header | Reference>;
}

export interface Server {
  url: string;
  description?: string;
  variables?: Record<string, { default: string }>;
  'x-host'?: string;
  'x-environment'?: string;
}

export interface SecurityScheme {
  type: string;
  name?: string;
  in?: string;
  scheme?: string;
  description?: string;
}

export interface OperationObject {
  operationId?: string;
  tags?: string[];
  summary?: string;
  description?: string;
  deprecated?: boolean;
  parameters?: (Parameter | Reference)[];
  requestBody?: Body | Reference;
  responses?: Record<string, Body | Reference>;
  callbacks?: Record<string, PathItems | Reference>;
  security?: Record<string, string[]>[];
  servers?: Server[];
  'x-scopes'?: string[];
}

export const methods = [
  'get',
  'put',
  'post',
  'delete',
  'options',
  'head',
  'patch',
  'trace',
] as const;
export type Method = (typeof methods)[number];

export type PathItem = Partial<Record<Method, OperationObject>> &
  Pick<OperationObject, 'summary' | 'description' | 'parameters' | 'servers'>;

export type PathItems = Record<string, PathItem | Reference>;

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description?: string };
  servers?: Server[];
  security?: OperationObject['security'];
  tags?: { name: string; description?: string }[];
  paths?: PathItems;
  webhooks?: PathItems;
  'x-webhooks'?: PathItems;
  components?: {
    schemas?: Record<string, Schema>;
    securitySchemes?: Record<string, SecurityScheme | Reference>;
  };
}

export interface Contract {
  /** The root file, as errors name it. */
  name: string;
  /** Every file that it was read from. */
  files: string[];
  /** Bundled: each remaining $ref points inside the document. */
  document: OpenApiDocument;
}
