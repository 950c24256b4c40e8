import { isObject, stringifyJson } from '../openapi/contract/json';
import { keysOf } from '../openapi/workflows/carried';
import { fieldKey, headerLines, jsonIn, type Draft } from './draft';
import type { Runnable } from './runnable';
import { isSecretName } from './secretNames';

/** A credential that the reader typed, and the name of its field. */
export interface Secret {
  name: string;
  value: string;
}

type IsSecret = (name: string) => boolean;

const secretsOf =
  ({ secrets = [] }: Pick<Runnable, 'secrets'>, place?: string): IsSecret =>
  (name) =>
    secrets.includes(name) || isSecretName(name, place);

/** `name` is a parameter's, or a JSON pointer into the body. */
export function isSecretPlace(runnable: Runnable, at: { in: string; name: string }): boolean {
  if (at.in === 'credential') return true;
  return (at.in === 'body' ? keysOf(at.name) : [at.name]).some(secretsOf(runnable, at.in));
}

/** A draft in which each credential is as the sample has it, and the credentials that were typed. */
export function splitSecrets(
  runnable: Runnable,
  draft: Draft,
): { harmless: Draft; secrets: Secret[] } {
  const secrets: Secret[] = [];
  const { entry, fields, body } = runnable;
  const harmless = { ...draft };

  if (draft.parameters) {
    const kept = entry.parameters.flatMap((parameter, index) => {
      const [key, shown = ''] = [fieldKey(parameter), fields[index]?.text];
      const text = draft.parameters?.[key];
      if (text === undefined) return [];
      const isSecret = secretsOf(runnable, parameter.in);
      const clean = cleanText({ name: parameter.name, text, shown }, isSecret, secrets);
      return [[key, clean]];
    });
    harmless.parameters = Object.fromEntries(kept);
  }
  if (draft.body !== undefined) {
    const typed = { name: '', text: draft.body, shown: body?.text ?? '' };
    harmless.body = cleanText(typed, secretsOf(runnable), secrets);
  }
  if (draft.headers !== undefined) {
    const lines = headerLines(draft.headers).filter(([name, value]) => {
      if (value === undefined || !secretsOf(runnable, 'header')(name)) return value !== undefined;
      secrets.push({ name, value: value.replace(/^\w+ +/, '') });
      return false;
    });
    harmless.headers = lines.map((line) => line.join(': ')).join('\n');
  }
  if (draft.carried) {
    // Forgetting that they were put in has them put in again.
    const kept = Object.entries(draft.carried).filter(([key]) => {
      const [place = '', ...name] = key.split(' ');
      return !isSecretPlace(runnable, { in: place, name: name.join(' ') });
    });
    harmless.carried = Object.fromEntries(kept);
  }
  return { harmless, secrets: secrets.filter(({ value }) => value !== '') };
}

/** The credentials in a value that no contract describes. */
export function secretsIn(value: unknown): Secret[] {
  const found: Secret[] = [];
  cleanValue(value, undefined, '', secretsOf({}), found);
  return found.filter((secret) => secret.value !== '');
}

/** A name and its value in a text that is not JSON, or not yet. */
const pair = /([\w.-]+)["'\]]*(?:\s*[:=>]\s*["']?([^"'<&,}\n]*))?/g;

function cleanText(
  { name, text, shown }: { name: string; text: string; shown: string },
  isSecret: IsSecret,
  found: Secret[],
): string {
  if (text === shown || text === '') return text;
  const before = found.length;
  const value = jsonIn(text);
  if (typeof value === 'object') {
    const clean = cleanValue(value, jsonIn(shown), name, isSecret, found);
    return found.length === before ? text : stringifyJson(clean, name ? undefined : 2);
  }
  if (isSecret(name)) found.push({ name, value: text });
  else if (!name || /^\s*[{[]/.test(text)) {
    for (const [, field = '', given = ''] of text.matchAll(pair))
      if (isSecret(field)) found.push({ name: field, value: given.trim() });
  }
  return found.length === before ? text : shown;
}

/** All that lies within a secret field is secret too. */
function cleanValue(
  value: unknown,
  shown: unknown,
  name: string,
  isSecret: IsSecret,
  found: Secret[],
): unknown {
  const inner = (child: unknown, key: string | number): unknown =>
    cleanValue(
      child,
      (shown as Record<string, unknown> | undefined)?.[key],
      typeof key === 'string' ? key : name,
      isSecret(name) ? () => true : isSecret,
      found,
    );
  if (Array.isArray(value)) return value.map(inner);
  if (isObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, inner(one, key)]));
  if (value === shown || value === null || typeof value === 'boolean' || !isSecret(name))
    return value;
  found.push({ name, value: String(value) });
  return shown ?? (typeof value === 'string' ? '' : 0);
}
