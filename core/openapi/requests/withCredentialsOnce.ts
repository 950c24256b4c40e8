import { kebab } from '../contract/anchors';
import { isObject } from '../contract/json';
import type { Entry } from '../contract/listEntries';
import type { Contract, Schema } from '../contract/types';
import { fits } from '../schema/fits';
import { SchemaView } from './bodies/SchemaView';
import type { RequestValues } from './buildRequest';
import { credentialsOf, isCredential, type Credential } from './credentials';
import { chosenMedia, listExamples, schemaHolder } from './listExamples';

type Key = Extract<Credential, { secret: unknown }>;

interface Field {
  name: string;
  description?: string;
}

/**
 * Many APIs describe a credential twice: as a security scheme, and as a field or a parameter. A
 * sample leaves such a field out. Where the contract requires it, it gets the credential's
 * fallback, so that `buildRequest` reads both from one variable.
 */
export function withCredentialsOnce(
  contract: Contract,
  entry: Entry,
  given: RequestValues = {},
): RequestValues {
  const credentials = credentialsOf(contract, given.security ?? entry.security[0] ?? {});
  const keys = credentials.filter((one) => 'secret' in one);
  const allows = (value: unknown, schema: Schema = true): boolean =>
    fits(value, schema, contract, 'request');

  const parameters = new Map(given.parameters);
  const required = entry.parameters.filter(
    (one) => one.required && /^(query|header)$/.test(one.in) && !isCredential(one, credentials),
  );
  for (const [parameter, fallback] of repeatsAmong(required, keys)) {
    if (!parameters.has(parameter) && allows(fallback, schemaHolder(parameter).schema))
      parameters.set(parameter, fallback);
  }

  const [, media] = chosenMedia(entry.body, given.mediaType) ?? [];
  if (!media || given.body !== undefined || keys.length === 0) return { ...given, parameters };
  const examples = listExamples(contract, media, 'request');
  const { value } = examples.find(({ name }) => name === given.example) ?? examples[0] ?? {};
  if (!isObject(value)) return { ...given, parameters };

  const schema = SchemaView.ofMedia(contract, media).narrowedTo(value);
  const fields = Object.keys(value).map((name) => ({
    name,
    description: schema.property(name).keyword('description'),
  }));
  let body = value;
  for (const [{ name }, fallback] of repeatsAmong(fields, keys)) {
    if (!schema.required.includes(name))
      body = Object.fromEntries(Object.entries(body).filter(([key]) => key !== name));
    else if (allows(fallback, schema.property(name).whole)) body = { ...body, [name]: fallback };
  }
  return { ...given, parameters, body: body === value ? undefined : body };
}

const wordsOf = (name: string): string => kebab(name).replace(/^x-/, '');

/** `secret` is named like `ACME-SECRET`, and `token` like a bearer token. */
function isNamedLike({ name }: Field, key: Key): boolean {
  const words = wordsOf(name);
  if (key.prefix) return /^((access|o?auth|api|bearer)-)?token$/.test(words);
  const joined = (text: string): string => text.replaceAll('-', '');
  return (
    /(secret|token|key|password|-id)$/.test(words) &&
    (`-${wordsOf(key.name)}`.endsWith(`-${words}`) || joined(wordsOf(key.name)) === joined(words))
  );
}

const ofCredential =
  /^(your|the|an?|) ?(\w+ )?(api|auth|authentication|authorization|bearer) \W?(key|secret|token)|\bto authenticate\b/i;

/** The fields that repeat a key, each with that key's fallback. */
function repeatsAmong<One extends Field>(fields: One[], keys: Key[]): [One, string][] {
  const alike = fields.flatMap((field) => {
    const key = keys.find((one) => isNamedLike(field, one));
    return key ? { field, key } : [];
  });
  // A lone "token" or "secret" may be a webhook's or a card's, which must never get the API's key.
  const isSure = ({ field, key }: (typeof alike)[number]): boolean =>
    ofCredential.test(field.description ?? '') ||
    (!key.prefix && (/-|apikey/.test(wordsOf(field.name)) || alike.length > 1));
  return alike.filter(isSure).map(({ field, key }) => [field, key.secret.fallback]);
}
