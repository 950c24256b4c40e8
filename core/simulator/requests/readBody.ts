import type { Schema } from '../../openapi/contract/types';
import { essenceOf, kindOf } from '../../openapi/requests/mediaTypes';
import { namedSchemas, possibleParts } from '../../openapi/schema/validation/parts';
import { Refusal } from '../answers/Refusal';
import { parseOrUndefined } from '../contract/json';
import { schemaParts, slimGraphOf } from '../contract/schemaParts';
import type { SlimContract } from '../contract/types';
import { limits } from '../limits';
import { isRequired } from './checkSchema';
import type { Route } from './findRoute';
import { readTexts } from './readTexts';
import { review, type Review } from './review';
import { formPairs, plainText, tooLarge, type Pair } from './sent';
import type { SlimBody } from './slimRequest';
import { typesIn } from './ValueReader';

export interface ReadBody extends Review {
  /** What a handler gets: parsed JSON, the FormData of a form, or else the bytes. */
  value?: unknown;
  /** JSON or a form as a plain value, in which a file is its name. */
  fields?: unknown;
  /** A body of bytes, or the first file of a form. */
  upload?: ArrayBuffer;
}

const wholeBody = { in: 'body', path: '' } as const;
const nothing: Review = { complaints: [], unknown: [] };

/** JSON and forms are read and checked. Of any other body, only the media type is. */
export async function readBody(
  { contract, operation }: Route,
  request: Request,
  mostBytes: number = limits.requestBytes,
): Promise<ReadBody> {
  const bytes = await request.arrayBuffer();
  if (bytes.byteLength > mostBytes) throw tooLarge(`${mostBytes.toLocaleString('en')} bytes`);
  const body: SlimBody | undefined = operation.body;
  const text = (): string => new TextDecoder().decode(bytes);
  if (!body) {
    const unknown = [
      { ...wholeBody, keyword: 'body', message: 'is not in the contract', params: {} },
    ];
    return /^(\{\})?$/.test(text().trim()) ? nothing : { complaints: [], unknown };
  }

  const type = request.headers.get('content-type') ?? '';
  const kind = kindOf(type);
  const range = rangeFor(type, Object.keys(body.content));
  // A form with no fields has no bytes.
  if (bytes.byteLength === 0 && !(body.required && range && kind === 'form')) {
    return body.required ? { ...nothing, complaints: [{ ...wholeBody, ...isRequired }] } : nothing;
  }
  if (range === undefined) throw unsupported(type, Object.keys(body.content));
  const schema = body.content[range] ?? true;
  const asBytes = { value: bytes, upload: bytes, ...nothing };

  if (kind === 'json') {
    const isFile = schemaParts(contract, schema).some(({ format }) => format === 'binary');
    const value = parseOrUndefined(text());
    if (isFile) return value === undefined ? asBytes : { value, ...nothing };
    if (value === undefined) throw malformed('valid JSON');
    refuseIfDeep(value);
    return { value, fields: value, ...review(contract, schema, value, wholeBody) };
  }
  if (kind !== 'form' && essenceOf(type) !== 'multipart/form-data') return asBytes;

  const form = await new Response(bytes, { headers: { 'content-type': type } })
    .formData()
    .catch(() => Promise.reject(malformed('a valid form')));
  // A list of parts has no names to read its items by.
  const types = typesIn(schemaParts(contract, schema));
  if (types.size > 0 && !types.has('object')) return { value: form, ...nothing };
  const pairs = kind === 'form' ? formPairs(text()) : await partsOf(form, contract, schema);
  const writings = new Map(Object.entries(body.encodings?.[range] ?? {}));
  const { value: fields, ...found } = readTexts(contract, schema, wholeBody, (reader) =>
    refuseIfDeep(reader.readForm(pairs, schema, writings)),
  );
  const file = [...form.values()].find((_part, index) => pairs[index]?.[1].isFile) as
    File | undefined;
  return { value: form, fields, upload: await file?.arrayBuffer(), ...found };
}

/** A browser can give a part a JSON type only by sending it as a file. */
function partsOf(form: FormData, contract: SlimContract, schema: Schema): Promise<Pair[]> {
  const isForFile = (name: string): boolean => {
    const schemas = namedSchemas(schemaParts(contract, schema), name);
    const parts = possibleParts(slimGraphOf(contract), schemas);
    const items = possibleParts(
      slimGraphOf(contract),
      parts.map((part) => part.items),
    );
    return !typesIn([...parts, ...items]).has('object');
  };
  const pairs = [...form].map(async ([name, part]): Promise<Pair> => {
    if (typeof part === 'string') return [name, plainText(part)];
    return kindOf(part.type) !== 'json' || isForFile(name)
      ? [name, { text: part.name, items: [part.name], isFile: true }]
      : [name, plainText(await part.text())];
  });
  return Promise.all(pairs);
}

function refuseIfDeep<Value>(value: Value): Value {
  const isDeeper = (levels: number, one: unknown): boolean =>
    typeof one === 'object' &&
    one !== null &&
    (levels === 0 || Object.values(one).some((child) => isDeeper(levels - 1, child)));
  if (isDeeper(limits.requestNesting, value)) throw tooLarge(`${limits.requestNesting} levels`);
  return value;
}

/** The most specific of the contract's types and ranges that holds the type. */
function rangeFor(type: string, ranges: string[]): string | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s"]/g, '');
  const stars = (range: string): number =>
    bare(range) === bare(type) ? 0 : range.split('*').length;
  return ranges.filter((range) => isInRange(type, range)).sort((a, b) => stars(a) - stars(b))[0];
}

export function isInRange(type: string, ranges: string): boolean {
  const [group, subtype = ''] = essenceOf(type).split('/');
  return ranges.split(',').some((range) => {
    const [wanted, wantedSubtype = ''] = essenceOf(range).split('/');
    const isSubtype = wantedSubtype.startsWith('*')
      ? subtype.endsWith(wantedSubtype.slice(1))
      : subtype === wantedSubtype;
    return (wanted === '*' || wanted === group) && isSubtype;
  });
}

const malformed = (wanted: string): Refusal =>
  new Refusal(400, 'malformed-body', `The body is not ${wanted}.`);

function unsupported(type: string, ranges: string[]): Refusal {
  const sent = type ? `is ${essenceOf(type)}` : 'has no Content-Type';
  const message = `The body ${sent}, and this operation takes ${ranges.join(' or ') || 'none'}.`;
  const accept = ranges.join(', ').replace(/[^ -~]/g, '');
  return new Refusal(415, 'unsupported-type', message, { headers: { accept } });
}
