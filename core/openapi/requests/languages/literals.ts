import type { Text, Variable } from '../request';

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
