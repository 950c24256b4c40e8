import { parseJson } from '../../contract/json';
import type { Example } from '../listExamples';
import { concreteType, essenceOf, kindOf } from '../mediaTypes';
import type { RequestBody } from '../request';
import { isFile, Uploads } from './files';
import { mediaText, type Media } from './mediaText';
import { joinParts, writtenMultipart } from './multipart';
import { listParts } from './parts';
import { SchemaView } from './SchemaView';

export interface EncodedBody {
  contentType: string;
  body: RequestBody;
}

/** An example as a body. Raw bytes, and whatever we cannot write, come from the reader's file. */
export function encodeBody(source: Media, example: Example = { value: undefined }): EncodedBody {
  const { contract, type, media } = source;
  const schema = SchemaView.ofMedia(contract, media);
  const contentType = concreteType(type);
  const { value, serialized } = example;

  if (kindOf(type) === 'multipart') {
    const written =
      typeof value === 'string' ? value : value === undefined ? serialized : undefined;
    if (written !== undefined) {
      const { contentType: withBoundary, chunks } = writtenMultipart(contentType, written);
      return { contentType: withBoundary, body: { chunks } };
    }
    const place = { schema, encoding: media, uploads: new Uploads() };
    const parts = listParts(contentType, value ?? {}, place);
    const { contentType: withBoundary, chunks } = joinParts(contentType, parts);
    const form = essenceOf(type) === 'multipart/form-data' ? parts : undefined;
    return { contentType: withBoundary, body: { chunks, form } };
  }
  if (needsFile(type, example, schema)) {
    const fileType = concreteType(type, true);
    return { contentType: fileType, body: { chunks: [new Uploads().add('body', fileType)] } };
  }
  const json = kindOf(type) === 'json' ? jsonOf(example, schema) : undefined;
  return { contentType, body: json ?? { chunks: [mediaText(source, example)] } };
}

function needsFile(type: string, { value, serialized }: Example, schema: SchemaView): boolean {
  const kind = kindOf(type);
  if (serialized !== undefined) return false;
  if (kind === 'form') return false;
  if (kind === 'json')
    return schema.keyword('format') === 'binary' || (type.includes('*') && value === undefined);
  if (value === undefined || isFile(value, schema, type)) return true;
  const hasNoMapping = kind === 'other' || (kind === 'text' && essenceOf(type) !== 'text/plain');
  return hasNoMapping && typeof value === 'object';
}

/** An example's JSON value, or nothing if the contract gives only a text that is not JSON. */
export function jsonOf(example: Example, schema: SchemaView): { json: unknown } | undefined {
  const { value, serialized } = example;
  if (value === undefined) return serialized === undefined ? { json: {} } : parsed(serialized);
  // Authors often write an object's example as a string of JSON.
  const isStructured = schema.types.some((type) => type === 'object' || type === 'array');
  const isWritten = typeof value === 'string' && isStructured && !schema.types.includes('string');
  return (isWritten ? parsed(value) : undefined) ?? { json: value };
}

function parsed(text: string): { json: unknown } | undefined {
  try {
    return { json: parseJson(text) };
  } catch {
    return undefined;
  }
}
