import type { RequestBody, Text, Variable } from '../request';

export function indent(code: string, by: string): string {
  return code.replaceAll('\n', `\n${by}`);
}

/** Text as an expression that adds up string literals and variables. */
export function sum(
  text: Text,
  literal: (text: string) => string,
  variable: (part: Variable) => string,
): string {
  return text
    .map((part) => (typeof part === 'string' ? literal(part) : variable(part)))
    .join(' + ');
}

/** JSON as a language's own literal, with an expression in the place of each credential. */
export const literalWithKeys = (
  literal: string,
  { keys = [] }: RequestBody,
  expression: (text: Text) => string,
): string =>
  keys.reduce((code, key) => code.replaceAll(quoted(key.fallback), expression([key])), literal);

export const quoted = (text: string): string => JSON.stringify(text);

export const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Each line with its line break, so that a long text can be written as a column of literals. */
export const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

/** The lines, but only if the condition holds. */
export const when = (condition: unknown, ...lines: string[]): string[] => (condition ? lines : []);

export const nested = (lines: string[], by: string): string[] => lines.map((line) => by + line);
