import isEqual from 'fast-deep-equal';
import { isNumeric } from '../../contract/json';
import { every, keyword, type Parts } from '../../schema/collectParts';
import { breaksBoth, code, narrows, pairBy, widens, type Difference } from '../difference';

/** `sign` is 1 where a higher number is stricter, and -1 where a lower one is. */
const bounds = [
  { key: 'minimum', exclusiveKey: 'exclusiveMinimum', label: 'minimum', sign: 1 },
  { key: 'maximum', exclusiveKey: 'exclusiveMaximum', label: 'maximum', sign: -1 },
  { key: 'minLength', label: 'minimum length', sign: 1 },
  { key: 'maxLength', label: 'maximum length', sign: -1 },
  { key: 'minItems', label: 'minimum number of items', sign: 1 },
  { key: 'maxItems', label: 'maximum number of items', sign: -1 },
  { key: 'minContains', label: 'minimum number of matching items', sign: 1, unset: 1 },
  { key: 'maxContains', label: 'maximum number of matching items', sign: -1 },
  { key: 'minProperties', label: 'minimum number of fields', sign: 1 },
  { key: 'maxProperties', label: 'maximum number of fields', sign: -1 },
];

interface Limit {
  strictness: number | bigint;
  isExclusive: boolean;
}

const widerFormats: Record<string, string> = { int32: 'int64', float: 'double' };

export const limitKeywords = [
  ...bounds.flatMap(({ key, exclusiveKey = [] }) => [key, exclusiveKey].flat()),
  ...'pattern format multipleOf contentEncoding contentMediaType'.split(' '),
  ...'dependentRequired uniqueItems default'.split(' '),
];

export function compareLimits(name: string, before: Parts, after: Parts): Difference[] {
  const rule = (key: string, label: string, implies?: Implies): Difference[] =>
    compareRule(`${label} of ${name}`, every(before, key), every(after, key), implies);
  const flags = pairBy(flagsOf(before), flagsOf(after), String);
  return [
    ...bounds.flatMap((bound) => compareBound(name, bound, before, after)),
    ...rule('pattern', 'pattern'),
    ...rule('format', 'format', (strict, loose) => widerFormats[String(strict)] === loose),
    ...rule('multipleOf', 'step', (strict, loose) =>
      Number.isInteger(Number((Number(strict) / Number(loose)).toPrecision(12))),
    ),
    ...rule('contentEncoding', 'encoding'),
    ...rule('contentMediaType', 'media type'),
    ...flags.added.map((flag) => narrows(`In ${name}, ${flag} from now on.`)),
    ...flags.removed.map((flag) => widens(`In ${name}, it no longer holds that ${flag}.`)),
    ...compareDefault(name, keyword(before, 'default'), keyword(after, 'default')),
  ];
}

function compareBound(
  name: string,
  bound: (typeof bounds)[number],
  before: Parts,
  after: Parts,
): Difference[] {
  const [old, now] = [strictest(bound, before), strictest(bound, after)];
  const change = byStrictness(now, old);
  if (change === 0) return [];
  const show = ({ strictness, isExclusive }: Limit): string =>
    strictness > -Infinity
      ? `${signed(strictness, bound.sign)}${isExclusive ? ' (exclusive)' : ''}`
      : 'none';
  const text = `The ${bound.label} of ${name} went from ${show(old)} to ${show(now)}.`;
  return [change > 0 ? narrows(text) : widens(text)];
}

function strictest(bound: (typeof bounds)[number], parts: Parts): Limit {
  const { key, exclusiveKey, sign, unset = 0 } = bound;
  const limits = parts.all.flatMap((part) => {
    const exclusive = exclusiveKey && part[exclusiveKey];
    const limit = (value: unknown, isExclusive: boolean): Limit[] =>
      isNumeric(value) ? [{ strictness: signed(value, sign), isExclusive }] : [];
    // OpenAPI 3.0 makes the exclusive keyword a flag, and 3.1 a number.
    return [...limit(part[key], exclusive === true), ...limit(exclusive, true)];
  });
  const isMinimumCount = sign === 1 && !exclusiveKey;
  const none = { strictness: isMinimumCount ? unset : -Infinity, isExclusive: false };
  return limits.sort(byStrictness).at(-1) ?? none;
}

const signed = (value: number | bigint, sign: number): number | bigint =>
  sign > 0 ? value : -value;

function byStrictness(a: Limit, b: Limit): number {
  return a.strictness === b.strictness
    ? Number(a.isExclusive) - Number(b.isExclusive)
    : Number(a.strictness > b.strictness) - Number(a.strictness < b.strictness);
}

/** Whether a value that meets the first rule is sure to meet the second. */
type Implies = (strict: unknown, loose: unknown) => boolean;

function compareRule(
  subject: string,
  before: unknown[],
  after: unknown[],
  implies?: Implies,
): Difference[] {
  const follows = (rules: unknown[], from: unknown[]): boolean =>
    rules.every((rule) => from.some((given) => given === rule || implies?.(given, rule)));
  const [isStricter, isLooser] = [!follows(after, before), !follows(before, after)];
  if (!isStricter && !isLooser) return [];
  const show = (rules: unknown[]): string => [...new Set(rules)].map(code).join(' and ') || 'none';
  const text = `The ${subject} went from ${show(before)} to ${show(after)}.`;
  return [isStricter && isLooser ? breaksBoth(text) : isStricter ? narrows(text) : widens(text)];
}

function flagsOf(parts: Parts): string[] {
  const dependencies = every(parts, 'dependentRequired')
    .flatMap(Object.entries<string[]>)
    .flatMap(([field, needed]) => needed.map((other) => `${code(field)} needs ${code(other)}`));
  const unique = every(parts, 'uniqueItems').includes(true) ? ['items must be unique'] : [];
  return [...new Set([...dependencies, ...unique])];
}

/** A client that leaves the value out gets other behaviour, unless no default was promised. */
function compareDefault(name: string, before: unknown, after: unknown): Difference[] {
  if (isEqual(before, after)) return [];
  const show = (value: unknown): string => (value === undefined ? 'none' : code(value));
  const text = `The default of ${name} went from ${show(before)} to ${show(after)}.`;
  return [{ text, breaks: before === undefined ? [] : ['sent'] }];
}
