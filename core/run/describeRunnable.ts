import { isObject, mapJson, stringifyJson } from '../openapi/contract/json';
import type { Entry } from '../openapi/contract/listEntries';
import { resolve } from '../openapi/contract/resolve';
import type {
  Contract,
  Header,
  MediaType,
  OpenApiDocument,
  Parameter,
  SecurityScheme,
} from '../openapi/contract/types';
import { encodeBody } from '../openapi/requests/bodies/encodeBody';
import { SchemaView } from '../openapi/requests/bodies/SchemaView';
import { isHeaderParameter } from '../openapi/requests/buildHeaders';
import { extraHeadersOf, type RequestValues } from '../openapi/requests/buildRequest';
import { credentialsOf, isCredential } from '../openapi/requests/credentials';
import { encodeParameter, exampleOf } from '../openapi/requests/encodeParameter';
import {
  chosenMedia,
  isJson,
  listExamples,
  preferredMedia,
  schemaHolder,
  type Example,
} from '../openapi/requests/listExamples';
import { idsTakenBy } from '../resources/infer/idsOf';
import { declaredSecrets } from './declaredSecrets';
import { otherFields } from './otherFields';
import { referencedParts, withoutProse } from './referencedParts';
import type { EditableBody, Field, Runnable } from './runnable';

const mostSuggestions = 40;

/** Runs at build time, so that the page needs neither the whole contract nor made-up examples. */
export function describeRunnable(
  contract: Contract,
  entry: Entry,
  values: RequestValues,
): Runnable {
  const way = Math.max(0, entry.security.indexOf(values.security ?? {}));
  const credentials = credentialsOf(contract, entry.security[way] ?? {});
  const parameters = entry.parameters
    .filter((one) => one.in !== 'header' || isHeaderParameter(one.name))
    .filter((one) => !isCredential(one, credentials))
    .map((one) => describeParameter(contract, one, values));
  const body = describeBody(contract, entry, values);
  const { kind, name, method, httpMethod, anchor, operationId, security } = entry;
  const slim: Entry = {
    ...({ kind, name, method, httpMethod, anchor, operationId, security } as Entry),
    servers: [],
    parameters: parameters.map(([parameter]) => parameter),
    body: body && { content: { [body.type]: body.media } },
  };
  return {
    entry: slim,
    document: documentFor(contract, slim),
    fields: parameters.map(([, field]) => field),
    body: body?.editable,
    way,
    extraHeaders: extraHeadersOf(entry, values),
    secrets: secretsOf(contract, entry),
    ids: idsOf(contract, entry),
  };
}

function idsOf(contract: Contract, entry: Entry): Runnable['ids'] {
  const ids = idsTakenBy(contract, entry).map((id) =>
    id.in === 'body'
      ? { ...id, name: `/${id.name.replaceAll('~', '~0').replaceAll('/', '~1')}` }
      : id,
  );
  return ids.length > 0 ? ids : undefined;
}

function secretsOf(contract: Contract, { parameters, body }: Entry): string[] | undefined {
  const names = [
    ...parameters.flatMap((one) => declaredSecrets(contract, schemaHolder(one).schema, one.name)),
    ...Object.values(body?.content ?? {}).flatMap(({ schema }) =>
      declaredSecrets(contract, schema, ''),
    ),
  ];
  return names.length > 0 ? [...new Set(names)] : undefined;
}

function documentFor(contract: Contract, { security, parameters, body }: Entry): OpenApiDocument {
  const schemes = Object.entries(contract.document.components?.securitySchemes ?? {})
    .filter(([name]) => security.some((way) => name in way))
    .map(([key, scheme]) => {
      const { type, name, in: place, scheme: word } = resolve<SecurityScheme>(contract, scheme);
      return [key, { type, name, in: place, scheme: word }];
    });
  const parts = referencedParts(contract, [parameters, body]) as unknown as OpenApiDocument;
  return {
    ...parts,
    components: { ...parts.components, securitySchemes: Object.fromEntries(schemes) },
  };
}

function describeParameter(
  contract: Contract,
  parameter: Parameter,
  values: RequestValues,
): [Parameter, Field] {
  const { name, in: place, style, explode, allowReserved } = parameter;
  const isRequired = place === 'path' || parameter.required === true;
  const isSent = isRequired || place === 'querystring' || values.parameters?.has(parameter);
  const given = values.parameters?.get(parameter);
  // An example of null counts as none, so a page's own null is kept as it goes on the wire.
  const serialized =
    given === null ? encodeParameter(contract, parameter, { value: null }) : undefined;
  const own =
    given === undefined
      ? exampleOf(contract, parameter)
      : { value: given ?? undefined, serialized };
  const example = own && (own.value ?? own.serialized ?? null) !== null ? own : undefined;
  const shown = example ?? { value: name };

  const [type, media] = preferredMedia(parameter) ?? [];
  const schema = SchemaView.of(contract, schemaHolder(parameter).schema);
  const asJson =
    (type !== undefined && isJson(type)) ||
    typeof shown.value === 'object' ||
    schema.types.some((one) => one === 'array' || one === 'object');
  const textOf = (value: unknown): string => (asJson ? stringifyJson(value) : String(value));
  const allowed = schema.keyword('enum') ?? (schema.types.includes('boolean') ? [true, false] : []);
  const suggested = allowed.length > 0 ? allowed : [example?.value];
  return [
    {
      ...{ name, in: place, style, explode, allowReserved, required: Boolean(isSent) },
      content: type && media ? { [type]: isJson(type) ? {} : shapeOf(media) } : undefined,
      examples: isSent ? onlyExample(shown) : undefined,
    },
    {
      text: !isSent ? '' : shown.value === undefined ? `${shown.serialized}` : textOf(shown.value),
      isJson: asJson,
      isRequired,
      suggestions: suggested
        .filter((value) => value !== undefined && value !== null)
        .slice(0, mostSuggestions)
        .map(textOf),
    },
  ];
}

function describeBody(
  contract: Contract,
  entry: Entry,
  values: RequestValues,
): { type: string; media: MediaType; editable?: EditableBody } | undefined {
  const [type, media] = chosenMedia(entry.body, values.mediaType) ?? [];
  if (!type || !media || ['HEAD', 'TRACE'].includes(entry.httpMethod)) return undefined;
  const examples = listExamples(contract, media, 'request');
  const shown =
    values.body === undefined
      ? (examples.find(({ name }) => name === values.example) ?? examples[0])
      : { value: values.body };

  function asTyped(example?: Example): Pick<EditableBody, 'form' | 'text'> | undefined {
    const { body } = encodeBody({ contract, type: type ?? '', media: media ?? {} }, example);
    if ('json' in body) return { form: 'json', text: stringifyJson(body.json, 2) };
    const isOneFile = body.chunks.length === 1 && typeof body.chunks[0] !== 'string';
    if (isOneFile) return undefined;
    const isStructured = isObject(example?.value) || Array.isArray(example?.value);
    if (isStructured) return { form: 'fields', text: stringifyJson(example?.value, 2) };
    const isText = body.chunks.every((chunk) => typeof chunk === 'string');
    return isText ? { form: 'text', text: body.chunks.join('') } : undefined;
  }

  const typed = asTyped(shown);
  const others = otherFields(contract, media.schema, shown?.value);
  const { body } = encodeBody({ contract, type, media }, shown);
  return {
    type,
    media:
      'json' in body
        ? { examples: onlyExample({ value: body.json }) }
        : {
            ...shapeOf(withHeaderExamples(contract, media)),
            examples: shown && onlyExample(shown),
          },
    editable: typed && { type, ...typed, others: others.length > 0 ? others : undefined },
  };
}

/** The page makes up no examples, and the headers of a multipart body's parts may have none. */
function withHeaderExamples(contract: Contract, media: MediaType): MediaType {
  const withExample = (header: Header): Header => {
    const example = exampleOf(contract, resolve<Header>(contract, header));
    return example
      ? { ...resolve<Header>(contract, header), examples: onlyExample(example) }
      : header;
  };
  const { encoding, prefixEncoding, itemEncoding } = media;
  const encodings = mapJson({ encoding, prefixEncoding, itemEncoding }, (value, key) =>
    key === 'headers' && isObject(value)
      ? Object.fromEntries(
          Object.entries(value).map(([name, one]) => [
            name,
            isObject(one) ? withExample(one) : one,
          ]),
        )
      : value,
  );
  return { ...media, ...(encodings as MediaType) };
}

function onlyExample({ value, serialized }: Example): MediaType['examples'] {
  return { shown: { dataValue: value, serializedValue: serialized } };
}

const shapeOf = (media: MediaType): MediaType =>
  withoutProse({ ...media, example: undefined, examples: undefined });
