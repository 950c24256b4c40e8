import type { Provider } from './provider';

const checksum = (text: string): string =>
  text
    .split('')
    .reduce((sum, unit) => (sum * 31 + unit.charCodeAt(0)) >>> 0, 7)
    .toString(36);

/**
 * The id of a provider that was given none. It depends on the name alone, so shared links outlive
 * changes to the list; a checksum keeps "A+B" apart from "A B".
 */
export function defaultId(name: string): string {
  const lower = name.toLowerCase();
  const words = lower.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return (words.join(' ') === lower ? words : [...words, checksum(lower)]).join('-');
}

export const anchorPrefix = 'provider-';
const longestAnchor = 150;

/** A provider's anchor on the list page. It also names a file, whatever the id holds. */
export function anchorOf({ _id }: Provider): string {
  const safe = _id
    .toLowerCase()
    .replace(/[^a-z\d-]|(?<=^|-)-/g, (unit) => `_${unit.charCodeAt(0).toString(16)}_`);
  const ending = safe.length > longestAnchor ? checksum(safe) : '';
  return anchorPrefix + safe.slice(0, longestAnchor) + ending;
}
