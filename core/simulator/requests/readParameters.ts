import type { Schema } from '../../openapi/contract/types';
import { kindOf } from '../../openapi/requests/mediaTypes';
import { schemaParts } from '../contract/schemaParts';
import type { SlimContract } from '../contract/types';
import { isRequired, type Where } from './checkSchema';
import type { Route } from './findRoute';
import { readTexts } from './readTexts';
import { joinReviews, reviewName, type Review } from './review';
import {
  cookiesOf,
  decode,
  encodedText,
  formPairs,
  plainText,
  sentAs,
  splitPair,
  type Pair,
  type Text,
} from './sent';
import type { SlimParameter } from './slimRequest';
import { typesIn, type Writing } from './ValueReader';

type Reading = Review & { values: Record<string, unknown> };

/** The specification tells us to ignore parameters that describe these headers. */
const reservedHeader = /^(accept|content-type|authorization)$/i;
/** These choose an example. */
const ourNames = ['__code', '__example'];

/** Every parameter by its name, typed and with its default filled in. */
export function readParameters(route: Route, request: Request): Reading {
  const { contract, operation, pathValues } = route;
  const all: SlimParameter[] = operation.parameters;
  const having = (place: string): SlimParameter[] => all.filter((one) => one.in === place);
  const query = new URL(request.url).search.slice(1);
  const foreign = [...ourNames, ...credentialNames(contract)];
  const pairs = formPairs(query).filter(
    ([name]) => !foreign.includes(name) || having('query').some((one) => one.name === name),
  );
  const [whole] = having('querystring');

  const readings = [
    whole ? readQuery(contract, whole, query, pairs) : readPairs(contract, 'query', all, pairs),
    ...having('header')
      .filter(({ name }) => !reservedHeader.test(name))
      .map((one) => readOne(contract, one, request.headers.get(one.name) ?? undefined)),
    readPairs(contract, 'cookie', all, cookiePairs(request, having('cookie'))),
    // Last, since where two share a name, it is the path's that names the record.
    ...having('path')
      .filter(({ name }) => pathValues.has(name))
      .map((one) => readOne(contract, one, pathValues.get(one.name))),
  ];
  return joinReadings(readings);
}

function joinReadings(readings: Reading[]): Reading {
  const { complaints, unknown } = joinReviews(readings);
  const values = Object.fromEntries(readings.flatMap((one) => Object.entries(one.values)));
  return { values, complaints, unknown };
}

const credentialNames = ({ credentials }: SlimContract): string[] =>
  Object.values(credentials).flatMap((one) => (one.in === 'query' ? one.name : []));

const writingOf = ({ style = 'form', explode, contentType }: SlimParameter): Writing =>
  contentType ? { contentType, isWhole: true } : { style, explode };

const placeOf = ({ name, in: place }: SlimParameter): Where => ({
  in: place === 'querystring' ? 'query' : place,
  path: name,
});

function absent(contract: SlimContract, parameter: SlimParameter): Reading {
  const fallback = schemaParts(contract, parameter.schema).find((part) => 'default' in part);
  return {
    values: { [parameter.name]: fallback?.default },
    complaints: parameter.required ? [{ ...placeOf(parameter), ...isRequired }] : [],
    unknown: [],
  };
}

/** The query and the cookies are each a form, whose fields are the parameters. */
interface Form {
  own: SlimParameter[];
  writings: Map<string, Writing>;
  fields: Schema;
  /** The same, but any other name passes, since a browser sends every cookie that it has. */
  form: Schema;
}

/** The validator prepares each schema once, so a form must stay the same object. */
const forms = { query: new WeakMap<object, Form>(), cookie: new WeakMap<object, Form>() };

function formOf(all: SlimParameter[], place: 'query' | 'cookie'): Form {
  const known = forms[place].get(all);
  if (known) return known;
  const own = all.filter((one) => one.in === place);
  const properties = Object.fromEntries(own.map(({ name, schema }) => [name, schema]));
  const writings = new Map(own.map((one) => [one.name, writingOf(one)]));
  const made = {
    own,
    writings,
    fields: { properties },
    form: { properties, patternProperties: { '': {} } },
  };
  forms[place].set(all, made);
  return made;
}

function readPairs(
  contract: SlimContract,
  place: 'query' | 'cookie',
  all: SlimParameter[],
  pairs: Pair[],
): Reading {
  const { own, form, fields, writings } = formOf(all, place);
  if (pairs.length === 0) return joinReadings(own.map((one) => absent(contract, one)));
  const at = { in: place, path: '' };
  const { value, ...review } = readTexts(contract, form, at, (reader) =>
    reader.readForm(pairs, fields, writings),
  );
  const lacking = own.filter(({ name }) => !Object.hasOwn(value, name));
  const lackingNames = lacking.map(({ name }) => name);
  const absences = lacking.map((one) => absent(contract, one));
  const strangers = Object.keys(value)
    .filter((name) => place === 'query' && !writings.has(name))
    .map((name) => reviewName(at, name, lackingNames));
  const sent = Object.entries(value).filter(([name]) => writings.has(name));
  return {
    values: Object.fromEntries([...sent, ...absences.flatMap((one) => Object.entries(one.values))]),
    ...joinReviews([...strangers, review, ...absences]),
  };
}

/** Only the cookie style has no percent-encoding. */
function cookiePairs(request: Request, parameters: SlimParameter[]): Pair[] {
  return cookiesOf(request).map(([name, raw]) => {
    const { style } = parameters.find((one) => one.name === decode(name)) ?? parameters[0] ?? {};
    return style === 'cookie' ? [name, plainText(raw)] : [decode(name), encodedText(raw)];
  });
}

function readQuery(
  contract: SlimContract,
  parameter: SlimParameter,
  query: string,
  pairs: Pair[],
): Reading {
  const { name, schema, contentType = '', encodings = {} } = parameter;
  if (kindOf(contentType) !== 'form') return readOne(contract, parameter, query || undefined);
  if (pairs.length === 0) return absent(contract, parameter);
  const { value, ...review } = readTexts(contract, schema, placeOf(parameter), (reader) =>
    reader.readForm(pairs, schema, new Map(Object.entries(encodings))),
  );
  return { values: { [name]: value }, ...review };
}

/** A parameter that has one text to itself: a piece of the path, a header or the whole query. */
function readOne(contract: SlimContract, parameter: SlimParameter, raw?: string): Reading {
  if (raw === undefined) return absent(contract, parameter);
  const { name, schema, contentType } = parameter;
  const sent = sentAs(textOf(contract, parameter, raw));
  const writing = contentType ? writingOf(parameter) : { style: 'simple' };
  const { value, ...review } = readTexts(contract, schema, placeOf(parameter), (reader) =>
    reader.read(sent, [schema], writing),
  );
  return { values: { [name]: value }, ...review };
}

/** The simple, label and matrix styles, each as the simple one without `explode`. */
function textOf(contract: SlimContract, parameter: SlimParameter, raw: string): Text {
  const { name, style, explode, schema } = parameter;
  const isHeader = parameter.in === 'header';
  const mark = style === 'label' ? '.' : style === 'matrix' ? ';' : '';
  const unnamed = (text: string): string =>
    style === 'matrix' && decode(splitPair(text)[0]) === name ? splitPair(text)[1] : text;
  const body = raw.startsWith(mark) ? raw.slice(mark.length) : raw;
  const pieces = (explode ? body : unnamed(body)).split(
    isHeader ? /, */ : (explode && mark) || ',',
  );
  const hasFields = explode && typesIn(schemaParts(contract, schema)).has('object');
  const items = hasFields ? pieces.flatMap(splitPair) : explode ? pieces.map(unnamed) : pieces;
  return isHeader
    ? { text: raw, items }
    : { text: decode(unnamed(body)), items: items.map(decode) };
}
