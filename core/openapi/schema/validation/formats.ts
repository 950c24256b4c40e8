import { format } from '@cfworker/json-schema';
import { matchesPattern } from '../matchesPattern';

type Test = (text: string) => boolean;

/** The library's table of formats, which is the one way to give it a test of our own. */
const table = format as Record<string, Test>;

const withColon = (text: string): string =>
  text.replace(
    /(:\d\d(?:\.\d+)?[+-]\d\d)(\d\d)?$/,
    (_all, to, minutes = '00') => `${to}:${minutes}`,
  );

/** Where ISO 8601 allows more than RFC 3339, as with `PT1H30S` and `+0000`, real APIs do too. */
const ownFormats: Record<string, Test> = {
  'date-time': (text) => format['date-time']?.(withColon(text)) === true,
  time: (text) => format.time?.(withColon(text)) === true,
  duration: (text) =>
    /^P(?!$)(\d+W|(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/.test(text),
  // The library's own backtracks without end, and refuses localhost.
  url: (text) => /^[a-z][\w+.-]*:\/\/\S+$/i.test(text) && canParse(text),
  byte(text) {
    const bare = text.replace(/\r?\n/g, '');
    return bare.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(bare);
  },
};

function canParse(address: string): boolean {
  try {
    return Boolean(new URL(address));
  } catch {
    return false;
  }
}

/** The name under which the library checks a format, if it is one that can be checked. */
export function nameOfFormat(name: string): string | undefined {
  if (!Object.hasOwn(ownFormats, name)) return Object.hasOwn(table, name) ? name : undefined;
  table[`format ${name}`] = ownFormats[name] as Test;
  return `format ${name}`;
}

/** A pattern goes to the library as a format, because it would match one with a RegExp. */
export function nameOfPattern(pattern: string): string {
  table[`pattern ${pattern}`] ??= (text) => matchesPattern(pattern, text);
  return `pattern ${pattern}`;
}
