/**
 * The parts of OpenAPI 3.0, 3.1 and 3.2 that we read. Loading has checked the document's structure.
 * An integer beyond 2^53 is a bigint wherever it stands, so write values with `stringifyJson`.
 */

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
  contentMediaType?: string;
  contentEncoding?: string;
  discriminator?: Discriminator;
  xml?: Xml;
  externalDocs?: ExternalDocs;
  /** Gives a named schema a page of its own, or takes it away. */
  'x-object'?: boolean;
  'x-enumDescriptions'?: Record<string, string>;
  'x-enumAdvice'?: Record<string, string>;
  [keyword: string]: unknown;
}

export interface Discriminator {
  propertyName: string;
  mapping?: Record<string, string>;
  defaultMapping?: string;
}

export interface Xml {
  name?: string;
  namespace?: string;
  prefix?: string;
  nodeType?: 'element' | 'attribute' | 'text' | 'cdata' | 'none';
  attribute?: boolean;
  wrapped?: boolean;
}

export interface ExternalDocs {
  url: string;
  description?: string;
}

export interface ExampleObject {
  summary?: string;
  description?: string;
  value?: unknown;
  /** The value as the schema sees it. */
  dataValue?: unknown;
  /** The value as it goes on the wire. */
  serializedValue?: string;
  /** The address of an example that is not in the contract. It is never fetched. */
  externalValue?: string;
}

export interface WithExamples {
  schema?: Schema;
  example?: unknown;
  examples?: Record<string, Reference | ExampleObject>;
}

export interface WithEncodings {
  encoding?: Record<string, Encoding>;
  prefixEncoding?: Encoding[];
  itemEncoding?: Encoding;
}

export interface Serialization {
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
}

export interface Encoding extends Serialization, WithEncodings {
  contentType?: string;
  headers?: Record<string, Header | Reference>;
}

export interface MediaType extends WithExamples, WithEncodings {
  description?: string;
  /** The schema of each item of a stream, such as JSON Lines or server-sent events. */
  itemSchema?: Schema;
}

/** Loading replaces a $ref to a media type with the media type itself. */
export type Content = Record<string, MediaType>;

export interface Header extends WithExamples, Serialization {
  description?: string;
  required?: boolean;
  deprecated?: boolean;
  content?: Content;
}

export interface Parameter extends Header {
  name: string;
  in: 'path' | 'query' | 'querystring' | 'header' | 'cookie';
  allowEmptyValue?: boolean;
}

export interface Link {
  operationId?: string;
  operationRef?: string;
  description?: string;
  parameters?: Record<string, unknown>;
  requestBody?: unknown;
  server?: Server;
}

/** A request body or a response. */
export interface Body {
  summary?: string;
  description?: string;
  required?: boolean;
  content?: Content;
  headers?: Record<string, Header | Reference>;
  links?: Record<string, Link | Reference>;
}

export interface ServerVariable {
  default: string;
  enum?: string[];
  description?: string;
}

export interface Server {
  url: string;
  name?: string;
  description?: string;
  variables?: Record<string, ServerVariable>;
  'x-host'?: string;
  'x-environment'?: string;
}

export interface OAuthFlow {
  authorizationUrl?: string;
  deviceAuthorizationUrl?: string;
  tokenUrl?: string;
  refreshUrl?: string;
  scopes?: Record<string, string>;
}

export type OAuthFlowName =
  'implicit' | 'password' | 'clientCredentials' | 'authorizationCode' | 'deviceAuthorization';

export interface SecurityScheme {
  /** apiKey, http, mutualTLS, oauth2 or openIdConnect. */
  type: string;
  name?: string;
  in?: string;
  scheme?: string;
  bearerFormat?: string;
  flows?: Partial<Record<OAuthFlowName, OAuthFlow>>;
  openIdConnectUrl?: string;
  oauth2MetadataUrl?: string;
  description?: string;
  deprecated?: boolean;
}

export interface CodeSample {
  lang: string;
  label?: string;
  source: string;
}

export interface Badge {
  name: string;
  color?: string;
  position?: 'before' | 'after';
}

export interface OperationObject {
  operationId?: string;
  tags?: string[];
  summary?: string;
  description?: string;
  externalDocs?: ExternalDocs;
  deprecated?: boolean;
  parameters?: (Parameter | Reference)[];
  requestBody?: Body | Reference;
  responses?: Record<string, Body | Reference>;
  callbacks?: Record<string, PathItems | Reference>;
  security?: Record<string, string[]>[];
  servers?: Server[];
  'x-scopes'?: string[];
  'x-codeSamples'?: CodeSample[];
  'x-code-samples'?: CodeSample[];
  'x-badges'?: Badge[];
  /** Loading removes whatever has this mark. */
  'x-internal'?: boolean;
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
  'query',
] as const;
export type Method = (typeof methods)[number];

export type PathItem = Partial<Record<Method, OperationObject>> &
  Pick<OperationObject, 'summary' | 'description' | 'parameters' | 'servers'> & {
    /** By method, spelt as it is sent. */
    additionalOperations?: Record<string, OperationObject>;
  };

export type PathItems = Record<string, PathItem | Reference>;

export interface Tag {
  name: string;
  summary?: string;
  description?: string;
  externalDocs?: ExternalDocs;
  parent?: string;
  kind?: string;
  'x-displayName'?: string;
}

export interface TagGroup {
  name: string;
  tags: string[];
}

export interface Info {
  title: string;
  version: string;
  summary?: string;
  description?: string;
  termsOfService?: string;
  contact?: { name?: string; url?: string; email?: string };
  license?: { name: string; identifier?: string; url?: string };
}

export interface Components {
  schemas?: Record<string, Schema>;
  responses?: Record<string, Body | Reference>;
  parameters?: Record<string, Parameter | Reference>;
  examples?: Record<string, ExampleObject | Reference>;
  requestBodies?: Record<string, Body | Reference>;
  headers?: Record<string, Header | Reference>;
  securitySchemes?: Record<string, SecurityScheme | Reference>;
  links?: Record<string, Link | Reference>;
  callbacks?: Record<string, PathItems | Reference>;
  pathItems?: PathItems;
  mediaTypes?: Record<string, MediaType | Reference>;
}

export interface OpenApiDocument {
  openapi: string;
  $self?: string;
  jsonSchemaDialect?: string;
  info: Info;
  externalDocs?: ExternalDocs;
  servers?: Server[];
  security?: OperationObject['security'];
  tags?: Tag[];
  /** The site that the relative links of descriptions were written for. */
  'x-linkBase'?: string;
  'x-tagGroups'?: TagGroup[];
  paths?: PathItems;
  webhooks?: PathItems;
  'x-webhooks'?: PathItems;
  components?: Components;
}

export interface Contract {
  /** The root file, as errors name it. */
  name: string;
  /** Every file that it was read from. */
  files: string[];
  /** Bundled: each remaining $ref points inside the document. */
  document: OpenApiDocument;
}

export interface Warnings {
  /** What is wrong but lets the contract be shown, each with file, line and column. */
  warnings: string[];
  /** Like `warnings`, but these do not stop even a strict build. */
  lesserWarnings: string[];
}

export interface LoadedContract extends Contract, Warnings {
  /** The file, line and column at which the value at this path of the document was written. */
  locate: (path: string[]) => string;
}
