import type { ServerChoice } from './servers';

/** An environment variable, with the value that stands in when it is not set. */
export interface Variable {
  variable: string;
  fallback: string;
  /** Its value stands in an address, so the sample percent-encodes it. */
  isInUrl?: boolean;
}

export type Text = (string | Variable)[];

/** A file of the reader's. Its name holds nothing that a language could read as more than text. */
export interface Upload {
  file: string;
}

export type Chunk = string | Upload;

export interface Part {
  name?: string;
  filename?: string;
  contentType?: string;
  headers: [name: string, value: string][];
  content: Chunk[];
}

export type RequestBody = (
  | { json: unknown }
  /** `form` is set for multipart/form-data, whose `chunks` are the same parts already encoded. */
  | { chunks: Chunk[]; form?: Part[] }
) & {
  /** The credentials that the body holds. Each stands in it as its fallback. */
  keys?: Variable[];
};

/** A request in no language yet. */
export interface SampleRequest {
  method: string;
  servers: ServerChoice[];
  /** The path and query, already percent-encoded. */
  target: string;
  /** Credentials that join the query once their values are known. The names are encoded. */
  queryKeys: [name: string, value: Variable][];
  headers: [name: string, value: Text][];
  body?: RequestBody;
  /** The HTTP scheme that takes a user name and a password. */
  login?: 'basic' | 'digest';
  needsCertificate: boolean;
}

/** Stands for the host in a sample until it is highlighted. It precedes all text of the contract. */
export const hostMark = '\uE000';
export const baseUrlVariable: Variable = { variable: 'API_BASE_URL', fallback: hostMark };
export const usernameVariable: Variable = { variable: 'API_USERNAME', fallback: 'your-username' };
export const passwordVariable: Variable = { variable: 'API_PASSWORD', fallback: 'your-password' };
export const loginText: Text = [usernameVariable, ':', passwordVariable];

/** Java and Kotlin read a PKCS #12 key store, and the other languages two PEM files. */
export const certificateVariables = {
  certificate: { variable: 'CLIENT_CERT', fallback: 'client-cert.pem' },
  key: { variable: 'CLIENT_KEY', fallback: 'client-key.pem' },
  store: { variable: 'CLIENT_KEYSTORE', fallback: 'client.p12' },
  storePassword: { variable: 'CLIENT_KEYSTORE_PASSWORD', fallback: 'changeit' },
} satisfies Record<string, Variable>;

/** The path and the whole query, credentials included. */
export function fullTarget({ target, queryKeys }: SampleRequest): Text {
  const keys = queryKeys.flatMap(([name, value], index): Text => {
    const separator = index > 0 || target.includes('?') ? '&' : '?';
    return [`${separator}${name}=`, { ...value, isInUrl: true }];
  });
  return mergeStrings([target, ...keys]);
}

/** Some of a body's text, with each credential in the place of its fallback. */
export function withKeys(text: string, { keys = [] }: Pick<RequestBody, 'keys'>): Text {
  if (keys.length === 0) return [text];
  const fallbacks = keys.map(({ fallback }) => fallback).join('|');
  return text
    .split(new RegExp(`(?<![\\w-])(${fallbacks})(?![\\w-])`))
    .filter(Boolean)
    .map((part) => keys.find(({ fallback }) => fallback === part) ?? part);
}

/** Whether a sample has to percent-encode a credential. */
export const encodesKey = ({ queryKeys, body }: SampleRequest): boolean =>
  queryKeys.length > 0 || Boolean(body?.keys?.some(({ isInUrl }) => isInUrl));

/** The credentials that a reader has to give, each once, apart from a certificate. */
export function variablesOf({ queryKeys, headers, login }: SampleRequest): Variable[] {
  const all = [
    ...headers.flatMap(([, value]) => value),
    ...queryKeys.map(([, value]) => value),
    ...(login ? loginText : []),
  ].filter((part) => typeof part !== 'string');
  return [...new Map(all.map((one) => [one.variable, one])).values()];
}

/** The names of the files that the request sends. */
export function filesOf({ body }: SampleRequest): string[] {
  const chunks = body && 'chunks' in body ? body.chunks : [];
  return chunks.flatMap((chunk) => (typeof chunk === 'string' ? [] : chunk.file));
}

export function mergeStrings<Other>(parts: (string | Other)[]): (string | Other)[] {
  const merged: (string | Other)[] = [];
  for (const part of parts) {
    const last = merged.at(-1);
    if (typeof part === 'string' && typeof last === 'string') merged.splice(-1, 1, last + part);
    else merged.push(part);
  }
  return merged;
}
