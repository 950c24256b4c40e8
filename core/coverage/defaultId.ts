/**
 * The id of a provider that was given none. It depends on the name alone, so shared links outlive
 * changes to the list; a checksum keeps "A+B" apart from "A B".
 */
export function defaultId(name: string): string {
  const lower = name.toLowerCase();
  const words = lower.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  if (words.join(' ') === lower) return words.join('-');
  const checksum = lower.split('').reduce((sum, unit) => (sum * 31 + unit.charCodeAt(0)) >>> 0, 7);
  return [...words, checksum.toString(36)].join('-');
}
