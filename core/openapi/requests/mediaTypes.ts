export type MediaKind =
  | 'json'
  | 'json-lines'
  | 'json-sequence'
  | 'events'
  | 'xml'
  | 'yaml'
  | 'form'
  | 'multipart'
  | 'text'
  | 'binary'
  | 'other';

/** The first pattern that fits decides. */
const kinds: [MediaKind, RegExp][] = [
  ['json-sequence', /[/+]json-seq$/],
  ['json-lines', /[/+](x-)?(ndjson|jsonl|json-?lines)$/],
  ['json', /[/+](x-)?json$|\/x-amz-json|^(\*|application)\/\*$/],
  ['events', /^text\/event-stream$/],
  ['form', /^application\/x-www-form-urlencoded$/],
  ['multipart', /^multipart\//],
  ['binary', /^(image|audio|video|font)\/|[/+](octet-stream|pdf|g?zip|x-tar|cbor|(x-)?protobuf)$/],
  ['xml', /[/+]xml$/],
  ['yaml', /[/+](x-)?yaml$/],
  ['text', /^text\//],
];

const withinRange: Record<string, string> = {
  text: 'text/plain',
  image: 'image/png',
  audio: 'audio/mpeg',
  video: 'video/mp4',
  multipart: 'multipart/mixed',
};

/** The type and subtype alone, in lower case. */
export const essenceOf = (mediaType: string): string =>
  mediaType.replace(/;.*/s, '').trim().toLowerCase();

export function kindOf(mediaType: string): MediaKind {
  const essence = essenceOf(mediaType);
  return kinds.find(([, pattern]) => pattern.test(essence))?.[0] ?? 'other';
}

/** One type that can be sent, from a list or a range such as `image/*`. */
export function concreteType(mediaTypes: string, isFile = false): string {
  const first = (/^(?:"[^"]*"|[^,])*/.exec(mediaTypes)?.[0] ?? '').trim();
  const essence = essenceOf(first);
  if (!essence.includes('*')) return first;
  const [, group = '', suffix] = /^([^/]*)\/\*(?:\+(\w+))?/.exec(essence) ?? [];
  if (suffix) return `application/${suffix}`;
  if (Object.hasOwn(withinRange, group)) return withinRange[group] ?? first;
  return isFile ? 'application/octet-stream' : 'application/json';
}

export function extensionOf(mediaType: string): string {
  const essence = essenceOf(mediaType);
  if (essence === 'text/plain') return 'txt';
  return /\/([a-z\d]{2,5})(\+|$)/.exec(essence)?.[1] ?? 'bin';
}
