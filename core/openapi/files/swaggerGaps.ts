import { isObject, objectsIn, type JsonObject } from '../contract/json';
import { findTarget } from '../contract/resolve';
import { methods } from '../contract/types';
import { kindOf } from '../requests/mediaTypes';

// What swagger2openapi loses or gets wrong. These marks carry it across the conversion.
const styleMark = 'x-converted-style';
const examplesMark = 'x-converted-examples';

const styles: Record<string, string> = {
  csv: 'form',
  ssv: 'spaceDelimited',
  pipes: 'pipeDelimited',
};
const separators: Record<string, [character: string, name: string]> = {
  ssv: [' ', 'spaces'],
  tsv: ['\t', 'tabs'],
  pipes: ['|', 'bars'],
};

const objectsOf = (holder: unknown): JsonObject[] => Object.values(holder ?? {}).filter(isObject);

/** Changes a Swagger 2.0 document in place, so that the converter keeps its meaning. */
export function beforeConversion(swagger: JsonObject): void {
  prepareServers(swagger);
  const items = objectsOf(swagger.paths);
  const operations = items.flatMap((item) =>
    methods.map((method) => item[method]).filter(isObject),
  );
  for (const operation of operations) {
    // Without a list of its own, it would not get its path's body.
    operation.parameters ??= [];
    if (operation.produces !== undefined) copySharedResponses(operation, swagger);
  }
  for (const { parameters, responses } of [swagger, ...items, ...operations]) {
    objectsOf(parameters).forEach(prepareList);
    objectsOf(responses).forEach(setNamedExamplesAside);
  }
}

/** Puts what `beforeConversion` marked where OpenAPI 3 has it. */
export function afterConversion(openapi: object): void {
  const nodes = [...objectsIn(openapi)];
  for (const node of nodes) {
    if (isObject(node[examplesMark])) placeNamedExamples(node, node[examplesMark]);
    const fields = isObject(node.schema) ? Object.entries(node.schema.properties ?? {}) : [];
    const styled = fields
      .filter(([, field]) => field?.[styleMark])
      .map(([name, field]) => [name, { style: field[styleMark], explode: false }]);
    if (styled.length > 0) node.encoding = Object.fromEntries(styled);
  }
  for (const node of nodes) {
    for (const mark of [styleMark, examplesMark]) Reflect.deleteProperty(node, mark);
  }
}

function prepareServers(swagger: JsonObject): void {
  const template = swagger['x-ms-parameterized-host'];
  if (isObject(template) && !Array.isArray(swagger.schemes)) swagger.schemes = ['https'];
  // Samples call the first server, and carry a credential.
  if (Array.isArray(swagger.schemes))
    swagger.schemes.sort((a, b) => Number(b === 'https') - Number(a === 'https'));
  if (!isObject(template) || swagger.host) return;
  // A base path with no host would become a server of its own.
  template.hostTemplate = `${template.hostTemplate}${swagger.basePath ?? ''}`;
  delete swagger.basePath;
}

/** A shared response is converted once, with the media types of the whole document. */
function copySharedResponses({ responses }: JsonObject, swagger: JsonObject): void {
  if (!isObject(responses)) return;
  for (const [status, response] of Object.entries(responses)) {
    const { $ref, ...beside } = isObject(response) ? response : {};
    const target = String($ref).startsWith('#/responses/') && findTarget(swagger, String($ref));
    if (isObject(target)) responses[status] = { ...structuredClone(target), ...beside };
  }
}

function prepareList(parameter: JsonObject): void {
  const { type, in: place, items, description } = parameter;
  const format = String(parameter.collectionFormat ?? 'csv');
  const holdsFiles = isObject(items) && (items.type === 'file' || items.format === 'binary');
  if (type !== 'array' || holdsFiles) return;
  const style = (place === 'formData' || place === 'query') && styles[format];
  if (style && place === 'formData') parameter[styleMark] = style;
  const [character, name] = separators[format] ?? [];
  if (style || !character) return;

  // OpenAPI 3 has no style for this list, so it becomes the text that is sent.
  const note = `A list whose values are separated by ${name}.`;
  Object.assign(parameter, {
    type: 'string',
    description: [description ?? [], note].flat().join('\n\n'),
  });
  for (const key of ['default', 'x-example']) {
    if (Array.isArray(parameter[key])) parameter[key] = parameter[key].join(character);
  }
  for (const key of ['items', 'collectionFormat', 'minItems', 'maxItems', 'uniqueItems'])
    Reflect.deleteProperty(parameter, key);
}

/** The keys of `examples` should be media types, but are often names. */
function setNamedExamplesAside(response: JsonObject): void {
  const all = isObject(response.examples) ? Object.entries(response.examples) : [];
  const isMediaType = ([key]: [string, unknown]): boolean => /^[\w*.+-]+\/[\w*.+-]+(;|$)/.test(key);
  if (all.every(isMediaType)) return;
  response.examples = Object.fromEntries(all.filter(isMediaType));
  const named = all.filter((one) => !isMediaType(one));
  response[examplesMark] = Object.fromEntries(named.map(([name, value]) => [name, { value }]));
}

function placeNamedExamples(response: JsonObject, examples: JsonObject): void {
  const content = (response.content ??= { 'application/json': {} }) as Record<string, JsonObject>;
  const types = Object.keys(content);
  const json = types.filter((type) => kindOf(type) === 'json');
  for (const type of json.length > 0 ? json : types) {
    const media = content[type] as JsonObject;
    media.examples = { ...(media.examples as object), ...examples };
  }
}
