import { stringifyJson } from '../contract/json';

/** Whether a client sends a value or receives it. An event's request is received. */
export type Flow = 'sent' | 'received';

export interface Difference {
  /** A sentence, with names and values between backticks. */
  text: string;
  breaks: Flow[];
  /** It may break these flows, but the contracts do not tell. */
  isUnsure?: boolean;
  /** The name of the field, parameter or header, if it says that one is gone. */
  removed?: string;
}

/** Fewer values are valid than before, so what a client sends may be refused. */
export const narrows = (text: string): Difference => ({ text, breaks: ['sent'] });

/** More values are valid than before, so a client may receive one that it cannot handle. */
export const widens = (text: string): Difference => ({ text, breaks: ['received'] });

export const breaksBoth = (text: string): Difference => ({ text, breaks: ['sent', 'received'] });

export const harmless = (text: string): Difference => ({ text, breaks: [] });

export const unsure = (difference: Difference): Difference => ({ ...difference, isUnsure: true });

/** The worst first. A change to review is one that could not be classified. */
export const verdicts = ['breaking', 'review', 'compatible'] as const;
export type Verdict = (typeof verdicts)[number];

/** One judged difference, and where in an operation or event it stands. */
export interface Finding extends Pick<Difference, 'removed'> {
  text: string;
  verdict: Verdict;
  /** The named schema in which it was written. */
  schema?: string;
  /** Such as "request body". Absent when it concerns the whole operation. */
  part?: string;
  /** The way to the value inside that part, such as `accounts[].name`. */
  path?: string;
}

export function judge(difference: Difference, flow: Flow, part?: string): Finding {
  const { text, breaks, isUnsure, removed } = difference;
  const verdict = !breaks.includes(flow) ? 'compatible' : isUnsure ? 'review' : 'breaking';
  return { text, verdict, removed, part };
}

export function code(value: unknown): string {
  const text = typeof value === 'string' && value !== '' ? value : stringifyJson(value);
  return `\`${text.replaceAll('`', "'").replace(/\p{Cc}+/gu, ' ')}\``;
}

export interface Pairing<T> {
  kept: [before: T, after: T][];
  removed: T[];
  added: T[];
}

/** Matches two lists by key. Items that share a key match in their order. */
export function pairBy<T>(before: T[], after: T[], keyOf: (item: T) => string): Pairing<T> {
  const keyed = (items: T[]): Map<string, T> => {
    const map = new Map<string, T>();
    for (const item of items) {
      let key = keyOf(item);
      while (map.has(key)) key += '\n';
      map.set(key, item);
    }
    return map;
  };
  const [old, now] = [keyed(before), keyed(after)];
  return {
    kept: [...old].filter(([key]) => now.has(key)).map(([key, item]) => [item, now.get(key) as T]),
    removed: [...old].filter(([key]) => !now.has(key)).map(([, item]) => item),
    added: [...now].filter(([key]) => !old.has(key)).map(([, item]) => item),
  };
}

export interface Presence {
  name?: string;
  required?: boolean;
  deprecated?: boolean;
}

/** For whatever may be there or not: a field, a parameter, a header or a body. */
export function comparePresence(name: string, before?: Presence, after?: Presence): Difference[] {
  if (!after)
    return before ? [{ ...breaksBoth(`The ${name} was removed.`), removed: before.name }] : [];
  if (!before) {
    return after.required
      ? [narrows(`The required ${name} was added.`)]
      : [harmless(`The optional ${name} was added.`)];
  }
  return [
    ...(after.required && !before.required ? [narrows(`The ${name} is now required.`)] : []),
    ...(before.required && !after.required ? [widens(`The ${name} is now optional.`)] : []),
    ...(after.deprecated && !before.deprecated ? [harmless(`The ${name} is deprecated.`)] : []),
  ];
}
