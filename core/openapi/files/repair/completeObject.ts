import { isObject, type JsonObject } from '../../contract/json';

/** The fields without which an object says nothing. */
const essentials: Record<string, string[]> = {
  Badge: ['name'],
  Discriminator: ['propertyName'],
  ExternalDocs: ['url'],
  License: ['name'],
  Parameter: ['name', 'in'],
  SecurityScheme: ['type'],
  Server: ['url'],
  Tag: ['name'],
  TagGroup: ['name'],
  XCodeSample: ['source'],
};

const choices: Record<string, RegExp> = {
  'Parameter.in': /^(path|query|querystring|header|cookie)$/i,
  'SecurityScheme.type': /^(apiKey|http|oauth2|openIdConnect|mutualTLS)$/i,
};

const isText = (value: unknown): boolean => value !== undefined && typeof value !== 'object';

/** Fills in what an object lacks, where its meaning is plain. False if it cannot be used. */
export function completeObject(node: JsonObject, kind: string): boolean {
  const fill = (key: string, ...values: unknown[]): void => {
    const value = [node[key], ...values].find(isText);
    if (value !== undefined) node[key] = value;
  };
  if (kind === 'XCodeSample') {
    fill('label', node.name);
    fill('lang', node.language, node.label, 'text');
    fill('source', node.code);
  }
  if (kind === 'License') fill('name', node.identifier, node.url);
  if (kind === 'ServerVariable') fill('default', [node.enum].flat()[0], '');
  if (kind === 'TagGroup' && !Array.isArray(node.tags)) node.tags = [node.tags].filter(isText);
  if (kind === 'Schema') completeSchema(node);
  return (essentials[kind] ?? []).every(
    (key) => isText(node[key]) && (choices[`${kind}.${key}`]?.test(String(node[key])) ?? true),
  );
}

function completeSchema(schema: JsonObject): void {
  // Before JSON Schema 2020-12, a tuple was a list under `items`.
  if (Array.isArray(schema.items)) {
    schema.prefixItems ??= schema.items;
    delete schema.items;
  }
  // YAML reads an unquoted null as no value, but here it names the type.
  if (Array.isArray(schema.type)) schema.type = schema.type.map((type) => type ?? 'null');
  if (typeof schema.$ref !== 'string') delete schema.$ref;
  // Some generators put the values of a list's items on the list, where nothing could match them.
  const { enum: values, items } = schema;
  if (schema.type === 'array' && Array.isArray(values) && isText(values[0])) {
    if (isObject(items) && !items.$ref) items.enum ??= values;
    delete schema.enum;
  }
  // As it stands, a JavaScript literal asks for a slash before the start of the text.
  const [, source] = /^\/(\^.*)\/[gsu]*$/s.exec(String(schema.pattern)) ?? [];
  if (source) schema.pattern = source;
}
