import { isObject } from '../../contract/json';
import { resolve } from '../../contract/resolve';
import type { Encoding, Header, WithEncodings } from '../../contract/types';
import { encodeParameter, exampleOf } from '../encodeParameter';
import { oneLine, token } from '../escapes';
import { concreteType, essenceOf, kindOf } from '../mediaTypes';
import type { Part } from '../request';
import { pairStyle } from '../styles';
import { isFile, textEncodingOf, type Uploads } from './files';
import { defaultType, formText, hasStyle, itemsOf } from './form';
import { joinParts } from './multipart';
import type { SchemaView } from './SchemaView';
import { valueText } from './valueText';

interface Place {
  schema: SchemaView;
  encoding: Encoding;
  uploads: Uploads;
}

/** The parts of a multipart value: an object's by name, and a list's by position. */
export function listParts(
  type: string,
  value: unknown,
  { schema: stated, encoding: encodings, uploads }: Place & { encoding: WithEncodings },
): Part[] {
  const schema = stated.narrowedTo(value);
  const isForm = essenceOf(type) === 'multipart/form-data';

  function namedParts(name: string, field: unknown, place: Place): Part[] {
    if (isForm && hasStyle(place.encoding) && !holdsFiles(field, place.schema))
      return styledParts(name, field, place);
    const isNested = kindOf(place.encoding.contentType ?? '') === 'multipart';
    const items: [unknown, SchemaView][] = isNested
      ? [[field, place.schema]]
      : itemsOf(field, place.schema);
    return items.flatMap(([item, schema]) => partOf(name, item, { ...place, schema }));
  }

  if (isObject(value)) {
    // An example cannot hold a file, so it often leaves out one that is required.
    const files = schema.required.filter((name) => !(name in value)).flatMap(missingFile(schema));
    return [...Object.entries(value), ...files].flatMap(([name, field]) => {
      const encoding = encodings.encoding?.[name] ?? {};
      return namedParts(name, field, { schema: schema.property(name), encoding, uploads });
    });
  }
  return itemsOf(value, schema).flatMap(([item, schema], index) => {
    const encoding = encodings.prefixEncoding?.[index] ?? encodings.itemEncoding ?? {};
    const [only, other] = isForm && isObject(item) ? Object.entries(item) : [];
    return only && !other && !encoding.headers?.['Content-Disposition']
      ? namedParts(...only, { schema: schema.property(only[0]), encoding, uploads })
      : partOf(undefined, item, { schema, encoding, uploads });
  });
}

function holdsFiles(field: unknown, schema: SchemaView): boolean {
  return itemsOf(field, schema).some(([item, itemSchema]) => isFile(item, itemSchema, undefined));
}

const missingFile =
  (schema: SchemaView) =>
  (name: string): [string, unknown][] => {
    const property = schema.property(name);
    const standIn = property.types.includes('array') ? [null] : null;
    return holdsFiles(standIn, property) ? [[name, standIn]] : [];
  };

/** A style splits and joins values as in a query, but nothing is percent-encoded. */
function styledParts(name: string, value: unknown, place: Place): Part[] {
  return pairStyle(name, value, place.encoding).map((pair) => {
    const [key, text = ''] = pair.split('=').map(decodeURIComponent);
    return { name: key, headers: headersOf(place), content: [text] };
  });
}

function partOf(name: string | undefined, value: unknown, place: Place): Part[] {
  const { schema, encoding, uploads } = place;
  const part = { name, headers: headersOf(place) };
  const stated = encoding.contentType ?? schema.keyword('contentMediaType');
  if (isFile(value, schema, stated)) {
    const contentType = oneLine(concreteType(stated ?? 'application/octet-stream', true));
    const upload = uploads.add(name ?? 'part', contentType);
    return [{ ...part, contentType, filename: upload.file, content: [upload] }];
  }
  if (value === null || value === undefined) return [];

  const isEncoded = textEncodingOf(schema) !== undefined;
  const implied = isEncoded ? 'application/octet-stream' : defaultType(value);
  const type = oneLine(concreteType(stated && stated !== '*/*' ? stated : implied));
  if (kindOf(type) === 'multipart') {
    const { contentType, chunks } = joinParts(type, listParts(type, value, place));
    return [{ ...part, contentType, content: chunks }];
  }
  // A string whose schema names its own media type is that text already.
  const isText = typeof value === 'string' && (isEncoded || schema.keyword('contentMediaType'));
  const text =
    kindOf(type) === 'form' && isObject(value)
      ? formText(value, schema, encoding)
      : valueText(isText ? 'text/plain' : type, value, schema);
  // A part with no type is plain text, and some servers take any part that has one for a file.
  const contentType = stated === undefined && type === 'text/plain' ? undefined : type;
  return [{ ...part, contentType, content: [text] }];
}

function headersOf({ schema, encoding }: Place): Part['headers'] {
  const { contract } = schema;
  const headers = Object.entries(encoding.headers ?? {})
    .filter(([name]) => name.toLowerCase() !== 'content-type')
    .flatMap(([name, reference]): Part['headers'] => {
      const header = resolve<Header>(contract, reference);
      const example = exampleOf(contract, header);
      if (!example) return [];
      const text = encodeParameter(contract, { ...header, name, in: 'header' }, example);
      return [[token(name), oneLine(text)]];
    });
  const transfer = textEncodingOf(schema);
  const isStated = headers.some(([name]) => name.toLowerCase() === 'content-transfer-encoding');
  return transfer === undefined || isStated
    ? headers
    : [...headers, ['Content-Transfer-Encoding', oneLine(transfer)]];
}
