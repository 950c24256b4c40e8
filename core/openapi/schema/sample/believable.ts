import { every, keyword, type Parts } from '../collectParts';
import { nounOf, type Subject } from './subject';

/** Values by the end of a name, or of "owner name". The first row that fits decides. */
type Lexicon<Value> = [ending: string, ...values: Value[]][];

const person =
  'customer|user|contact|person|individual|employee|member|owner|holder|cardholder|recipient|author|billing|shipping|representative';
const company = 'company|business|organi[sz]ation|merchant|employer|vendor|supplier|enterprise';
const ending = '(^|[ _])(ends?|until|due|expir[a-z]*|next|deadline)(_|$)';

const texts: Lexicon<string> = [
  ['e?mail(_address)?(es|s)?|reply_to|b?cc|(email|broadcast) to', 'jordan.lee@example.com'],
  ['(email|broadcast) from|sender', 'support@example.com'],
  ['(first|given|fore)_?name(_[a-z]+)?', 'Jordan'],
  ['(last|family|sur|maiden)_?name(_[a-z]+)?', 'Lee'],
  ['user_?name|login|handle', 'jordan.lee'],
  [`full_name|(${person})[ _]name`, 'Jordan Lee'],
  [`(${company}|legal)[ _]name|${company}|doing_business_as`, 'Northwind Supplies'],
  ['bank(_name)?', 'First Example Bank'],
  ['(file|attachment|document)[ _]?name|file', 'report.pdf'],
  ['domains?([ _]name)?|host_?(name)?', 'app.example.com'],
  ['(phone|mobile|fax|tel)(_number)?|phone number', '+12025550123'],
  ['(image|logo|avatar|icon|photo|thumbnail)s?_ur[il]|images', 'https://example.com/logo.png'],
  ['(webhook|callback|notification|endpoint)[ _]ur[il]|endpoint', 'https://example.com/webhooks'],
  ['(return|redirect|success)_ur[il]s?', 'https://example.com/done'],
  ['ur[il]s?|href|links?|website|homepage|web_address|origins?', 'https://example.com'],
  ['(address_)?line_?2|unit|suite|apartment', 'Suite 200'],
  ['ip(_address)?(es)?', '203.0.113.7'],
  ['line_?1|street(_address)?|address', '123 Main Street'],
  ['city|town|locality', 'Springfield'],
  ['address (state|region)|province', 'IL'],
  ['(postal|zip|post)(_?code)?', '62701'],
  ['countr(y|ies)(_code)?|nationality', 'US', 'USA'],
  ['currenc(y|ies)(_code)?', 'USD'],
  ['locales?', 'en-US'],
  ['lang(uage)?s?(_code)?', 'en'],
  ['time_?zone', 'America/Chicago'],
  ['colou?r', '#1a73e8'],
  ['(content|mime|media)_?type', 'application/pdf'],
  ['dob|birth_?(date|day)|date_of_birth', '1990-04-12'],
  ['date', '2025-01-15'],
  ['at|time(stamp)?|utc|created|updated|modified|since', '2025-01-15T09:30:00Z'],
  ['amount|price|total|balance|fee|cost|decimal', '20.00'],
  ['last_?(4|four)', '4242'],
  ['card[ _]number', '4242424242424242'],
  ['cv[cv]', '123'],
  ['iban', 'DE89370400440532013000'],
  ['routing(_number)?', '110000000'],
  ['number', '000123456789'],
  ['version', '1.0'],
  ['password|passphrase', 'correct-horse-battery'],
  ['html', '<p>Thanks for your order.</p>'],
  ['subject', 'Your order is on its way'],
  [
    '(error|problem|exception)[ _](message|description|detail)',
    'The request could not be completed.',
  ],
  ['message|text|body|content|comments?|notes?|memo', 'Thanks for your order.'],
  ['reference|ref', 'order-1042'],
  ['slug', 'spring-sale'],
  ['tags?', 'priority'],
  ['query|q|search|term', 'invoice'],
  ['status|state', 'active'],
  ['type|kind|category|mode|plan|tier|level', 'standard'],
  ['code', 'A100'],
];

const numbers: Lexicon<number> = [
  ['amount|price|total|subtotal|balance|amount_[a-z_]+|amount value', 2000],
  ['fee|tax|cost|discount', 150],
  ['limit|per_page|page_size|max_results', 10],
  ['offset|skip|index|position', 0],
  ['exp[a-z]*_year', 2030],
  ['(dob|birth)[ _]year', 1990],
  ['year', 2025],
  ['month|day', 12],
  ['days', 30],
  ['seconds|timeout|ttl|expires_in|duration', 3600],
  ['percent(age)?|percent_off|rate', 10],
  ['size|bytes|length', 1024],
  ['age', 34],
  ['lat(itude)?', 39.8],
  ['lo?ng|lon(gitude)?', -89.6],
  ['port', 443],
  ['(error|problem) (status|status_code|code)', 400],
  ['id', 1042],
];

function lookUpIn<Value>(lexicon: Lexicon<Value>): (subject: Subject) => Value[] {
  const rows = lexicon.map(([end, ...values]) => ({ end: new RegExp(`[ _](${end})$`), values }));
  return ({ owner = '', name }) =>
    rows.find(({ end }) => name && end.test(` ${owner} ${name}`))?.values ?? [];
}
const [textsFor, figuresFor] = [lookUpIn(texts), lookUpIn(numbers)];

const isEnding = ({ name = '' }: Subject): boolean => new RegExp(ending).test(name);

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
    records.has(subject.name) ||
    /^(the |an? )?(unique )?(ids?|identifier) (of|for)\b/i.test(descriptionOf(parts));
  return isExpandable || (isCalledId && textsFor(subject).length === 0)
    ? { name: 'id', owner: nounOf(subject.name) }
    : subject;
}

/** The value that a description gives after "for example" or "possible values", or the like. */
function described(parts: Parts): string[] {
  const lead = /\b(e\.g\.|example|such as|one of|either|values?( are| is|:))[\s,:*-]{1,12}/;
  const quoted = /(?:`|\*\*|["'])([^`*"'\n]{1,60})[`*"']/;
  const found = new RegExp(`${lead.source}${quoted.source}`, 'i').exec(descriptionOf(parts))?.[3];
  return found === undefined || /:\/\/|@/.test(found) ? [] : [found];
}

/** Texts that suit a field, the likeliest first. `usual` is the example of its format. */
export function believableTexts(subject: Subject, parts: Parts, usual?: string): string[] {
  const { name = '', owner = '' } = subject;
  const seed = `${owner} ${name}`;
  const later = (text: string): string =>
    isEnding(subject) ? text.replace(/^2025-01/, '2030-01') : text;
  const named = textsFor(subject);
  if (keyword(parts, 'format') === 'uuid') return [uuid(seed)];
  if (usual !== undefined) return [...named, usual].map(later);
  if (name === 'id') return [`${owner || 'id'}_${token(seed)}`, token(seed), '1042'];
  const isLower = /\blower-?case\b/i.test(descriptionOf(parts));
  const isOpaque = /(token|key|secret|cursor|marker|hash|fingerprint|signature|etag)$/.test(name);
  const thing = /^(name|title|label|description)$/.test(name) ? [owner] : name.split('_');
  const plain =
    name === 'description' ? `An example ${owner || 'text'}.` : `Example ${thing.join(' ')}`;
  return [
    ...(/\buuid\b/i.test(descriptionOf(parts)) ? [uuid(seed)] : []),
    ...described(parts),
    ...named.map(later).map((text) => (isLower ? text.toLowerCase() : text)),
    ...(isOpaque ? [token(seed)] : []),
    ...(name ? [plain.trim()] : []),
    'example',
  ];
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
