import { isObject } from '../../openapi/contract/json';
import type { Entry } from '../../openapi/contract/listEntries';
import type {
  Contract,
  Encoding,
  MediaType,
  Parameter,
  Schema,
} from '../../openapi/contract/types';
import { jsonOf } from '../../openapi/requests/bodies/encodeBody';
import { SchemaView } from '../../openapi/requests/bodies/SchemaView';
import { isHeaderParameter } from '../../openapi/requests/buildHeaders';
import { listExamples, preferredMedia, schemaHolder } from '../../openapi/requests/listExamples';
import { kindOf } from '../../openapi/requests/mediaTypes';
import { graphOf } from '../../openapi/schema/validation/SchemaGraph';
import type { SchemaSlimmer } from '../contract/SchemaSlimmer';
import { plainText, sentAs } from './sent';
import { ValueReader } from './ValueReader';

/** How the fields of a form are written, by name. */
export type Encodings = Record<string, Pick<Encoding, 'style' | 'explode' | 'contentType'>>;

export interface SlimParameter extends Pick<Parameter, 'name' | 'in' | 'style' | 'explode'> {
  required?: boolean;
  /** The media type of a parameter that has one in place of a style. */
  contentType?: string;
  /** For a whole query string that is a form. */
  encodings?: Encodings;
  schema: Schema;
  example?: unknown;
}

export interface SlimBody {
  required: boolean;
  content: Record<string, Schema>;
  /** By the keys of `content`. */
  encodings?: Record<string, Encodings | undefined>;
}

/** What the simulator needs to read an operation's requests. It runs at build time. */
export function slimRequest(
  contract: Contract,
  { parameters, body, httpMethod }: Entry,
  slimmer: SchemaSlimmer,
): { parameters: SlimParameter[]; body?: SlimBody } {
  const examplesIn = ({ example, examples }: MediaType): ReturnType<typeof listExamples> =>
    listExamples(contract, { example, examples }, 'request');

  function slimParameter(parameter: Parameter): SlimParameter {
    const { name, in: place, style, explode, example } = parameter;
    // A client sets such a header as `Content-Length` on the wire, so no sample has it.
    const required = place === 'header' && !isHeaderParameter(name) ? false : parameter.required;
    const holder = schemaHolder(parameter);
    const { schema = true } = holder;
    const [contentType] = preferredMedia(parameter) ?? [];
    // As text, "5" and 5 are one value, and so are one item and a list of it.
    const asRead = (value: unknown): unknown =>
      typeof value === 'object' || value === undefined || contentType
        ? value
        : new ValueReader(graphOf(contract)).read(sentAs(plainText(String(value))), [schema], {});
    for (const { value } of [...new Set([parameter, holder])].flatMap(examplesIn))
      slimmer.allow(asRead(value), schema, ['request']);
    const written = { style, explode, contentType, encodings: encodingsOf(holder) };
    return { name, in: place, required, ...written, schema: slimmer.slim(schema), example };
  }

  function slimMedia(type: string, media: MediaType): Schema {
    const { schema = true } = media;
    for (const example of examplesIn(media)) {
      const view = SchemaView.ofMedia(contract, media);
      if (kindOf(type) === 'json') slimmer.allow(jsonOf(example, view)?.json, schema, ['request']);
      else if (isObject(example.value)) slimmer.allow(example.value, schema, ['request']);
    }
    return slimmer.slim(schema);
  }

  const content = Object.entries(body?.content ?? {});
  const byType = <T>(change: (type: string, media: MediaType) => T): Record<string, T> =>
    Object.fromEntries(content.map(([type, media]) => [type, change(type, media)]));
  const hasEncodings = content.some(([, media]) => encodingsOf(media));
  return {
    parameters: parameters.filter(canBeSent).map(slimParameter),
    body: body && {
      // A Request cannot hold the body of these methods.
      required: Boolean(body.required) && !/^(GET|HEAD)$/.test(httpMethod),
      content: byType(slimMedia),
      encodings: hasEncodings ? byType((_type, media) => encodingsOf(media)) : undefined,
    },
  };
}

const canBeSent = ({ name, in: place }: Parameter): boolean =>
  place !== 'header' || /^[\w!#$%&'*+.^`|~-]+$/.test(name);

function encodingsOf({ encoding = {} }: MediaType): Encodings | undefined {
  const entries = Object.entries(encoding).map(([name, one]) => {
    const { explode, allowReserved, contentType } = one;
    // Any one of these makes a field follow a style, and not its content type.
    const style = one.style ?? ((explode ?? allowReserved) === undefined ? undefined : 'form');
    return [name, style ? { style, explode } : { contentType }];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
