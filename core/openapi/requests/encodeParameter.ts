import type { Parameter } from '../contract/types';
import { isObject } from '../schema/sampleOf';
import { inertUrl } from './hostsOf';

export const encode = (text: string): string => inertUrl(encodeURIComponent(text.toWellFormed()));

export const asText = (value: unknown): string =>
  typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');

type Serialised = Pick<Parameter, 'name' | 'style' | 'explode' | 'content'>;

/** A path or header parameter in the "simple" style. */
export function simpleValue(
  { explode, content }: Serialised,
  value: unknown,
  escape: (text: string) => string,
): string {
  if (content) return escape(asText(value));
  if (Array.isArray(value)) return value.map((item) => escape(asText(item))).join(',');
  if (!isObject(value)) return escape(asText(value));
  return Object.entries(value)
    .map(([key, item]) => `${escape(key)}${explode ? '=' : ','}${escape(asText(item))}`)
    .join(',');
}

export function pathValue(parameter: Serialised, value: unknown): string {
  const prefix = { label: '.', matrix: `;${encode(parameter.name)}=` }[parameter.style ?? ''] ?? '';
  return prefix + simpleValue(parameter, value, encode);
}

/** A query parameter or form field as encoded name=value pairs. */
export function queryPairs(parameter: Serialised, value: unknown): string[] {
  const {
    name,
    style = 'form',
    explode = style === 'form' || style === 'deepObject',
    content,
  } = parameter;
  const pair = (key: string, item: unknown): string => `${encode(key)}=${encode(asText(item))}`;
  if (content || typeof value !== 'object' || value === null) return [pair(name, value)];
  if (!explode) {
    const separator = { spaceDelimited: '%20', pipeDelimited: '%7C' }[style] ?? ',';
    return [`${encode(name)}=${simpleValue({ name }, value, encode).replaceAll(',', separator)}`];
  }
  if (Array.isArray(value)) return value.map((item) => pair(name, item));
  return Object.entries(value).map(([key, item]) =>
    pair(style === 'deepObject' ? `${name}[${key}]` : key, item),
  );
}
