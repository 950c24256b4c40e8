import pluralize from 'pluralize';
import { every, keyword, type Parts } from '../collectParts';
import { figuresFor, textsFor } from './lexicon';
import { nounOf, type Subject } from './subject';

const isEnding = ({ name = '' }: Subject): boolean =>
  /(^|_)(ends?|until|due|expir[a-z]*|next|deadline)(_|$)/.test(name);

/** Letters and digits that look random, and are always the same for one seed. */
function scramble(seed: string, alphabet: string, length: number): string {
  let state = [...seed].reduce((sum, one) => (sum * 31 + one.charCodeAt(0)) % 2_147_483_647, 7);
  const next = (): number => (state = (state * 48_271) % 2_147_483_647);
  return Array.from({ length }, () => alphabet[next() % alphabet.length]).join('');
}

const token = (seed: string): string =>
  scramble(seed, '23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz', 12);

function uuid(seed: string): string {
  const hex = scramble(seed, '0123456789abcdef', 30);
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-a$4-');
}

const descriptionOf = (parts: Parts): string => every(parts, 'description').join(' ');

/** A text is an id if it may be expanded to an object, is named after one, or is described as one. */
export function refined(subject: Subject, parts: Parts, records: Set<string>): Subject {
  if (!subject.name || subject.name === 'id') return subject;
  const options = [...every(parts, 'anyOf'), ...every(parts, 'oneOf')].flat();
  const isExpandable =
    options.some((one) => typeof one === 'object' && one.type === 'string') &&
    options.some((one) => typeof one === 'object' && one.$ref);
  const isCalledId =
    records.has(pluralize.singular(subject.name)) ||
    /^(the |an? )?(unique )?(s?ids?|identifier) (of|for)\b/i.test(descriptionOf(parts));
  return isExpandable || (isCalledId && textsFor(subject).length === 0)
    ? { name: 'id', owner: nounOf(subject.name) ?? subject.name.split('_').at(-1) }
    : subject;
}

/** The value that a description gives after "for example" or "possible values", or the like. */
function described(parts: Parts): string[] {
  const lead =
    /\b(e\.g\.|example|such as|one of|either|(?:can|may|must) be|always|values?( are| is|:))[\s,:*-]{1,12}/;
  const quoted = /(?:`|\*\*|["'])([^`*"'\n]{1,60})[`*"']/;
  const found = new RegExp(`${lead.source}${quoted.source}`, 'i').exec(descriptionOf(parts))?.[3];
  return found === undefined || /^\/|:\/\/|@|^null$/.test(found) ? [] : [found];
}

/** What the opening words of a description say that a field holds, where its name does not. */
function textsByDescription(description: string): string[] {
  const [, kind] =
    /^(?:\S+ ){0,4}?(phone number|e-?mail address|url|link|ip address|timestamp|date|country|currency)(?:e?s)?\b/i.exec(
      description,
    ) ?? [];
  return kind ? textsFor({ name: kind.toLowerCase().replace('-', '').replace(' ', '_') }) : [];
}

/** Texts that suit a field, the likeliest first. `usual` is the example of its format. */
export function believableTexts(subject: Subject, parts: Parts, usual?: string): string[] {
  const { name = '', owner = '' } = subject;
  const seed = `${owner} ${name}`;
  const later = (text: string): string =>
    isEnding(subject) ? text.replace(/^2025-01/, '2030-01') : text;
  const byName = textsFor(subject);
  const named =
    byName.length > 0 ? byName : textsByDescription(descriptionOf(parts) || (subject.ofList ?? ''));
  if (keyword(parts, 'format') === 'uuid') return [uuid(seed)];
  if (usual !== undefined) return [...named, usual].map(later);
  if (name === 'id') return [`${owner || 'id'}_${token(seed)}`, token(seed), '1042'];
  const isLower = /\blower-?case\b/i.test(descriptionOf(parts));
  const isOpaque =
    /(token|key|secret|cursor|marker|hash|fingerprint|signature|etag|nonce|checksum|md5|sha\d+)s?$/.test(
      name,
    );
  return [
    ...(/\buuid\b/i.test(descriptionOf(parts)) ? [uuid(seed)] : []),
    // An access token is the same wherever it is sent.
    ...(isOpaque ? [token(name.includes('_') ? name : seed)] : []),
    ...described(parts),
    ...(name === 'object' && owner ? [owner] : []),
    ...named.map(later).map((text) => (isLower ? text.toLowerCase() : text)),
    ...(name ? [plainText(subject)] : []),
    'example',
  ];
}

/** For a field of which nothing is known but its name. */
function plainText({ name = '', owner = '', isParameter }: Subject): string {
  if (/(^|_)(description|summary)$/.test(name) && !isParameter)
    return `An example ${owner || 'text'}.`;
  const isTitle = /^((display|friendly|unique|nick)_?)?name$|^(title|label)$/.test(name);
  const words = isTitle ? [owner] : pluralize.singular(name.replace(/_name$/, '')).split('_');
  const text = ['Example', ...words].join(' ').trim();
  return isParameter ? text.toLowerCase().replaceAll(' ', '-') : text;
}

export function believableNumbers(subject: Subject, parts: Parts): number[] {
  const clues = `${keyword(parts, 'format')} ${descriptionOf(parts)}`;
  const isTime =
    /\b(unix|epoch)\b/i.test(clues) ||
    /(^|_)(at|created|updated|timestamp)$/.test(subject.name ?? '');
  if (!isTime) return [...figuresFor(subject), 1];
  const milliseconds = Date.UTC(isEnding(subject) ? 2030 : 2025, 0, 15, 9, 30);
  return [/millisecond/i.test(clues) ? milliseconds : milliseconds / 1000];
}

/** A sample shows things going well, and a list that is whole. */
export const isUsuallyNull = ({ name = '', owner }: Subject): boolean =>
  owner !== 'error' &&
  /(^|_)(error|failure|cancell?(ed|ation)?|deleted|next_(page|cursor|marker|token))(_|$)/.test(
    name,
  );

export function believableFlag({ name = '' }: Subject): boolean {
  return !/(^|_)(more|next|errors?|failed|live(mode)?|delinquent|deleted|archived|disabled|disputed|refunded|blocked|locked|suspended|expired|cancell?ed|unsubscribed|truncated)(_|$)/.test(
    name,
  );
}
