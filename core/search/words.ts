import { stem as porter } from 'porter2';

/** A run of letters and digits, or several that `_` or `-` join into one name. */
export const namePattern = /[\p{L}\p{N}\p{M}]+(?:[_-]+[\p{L}\p{N}\p{M}]+)*/gu;
/** One word of a name in any case style: `ytd`, `Gross`, the `URL` of `fileURL`, `URLs`, `w2`. */
export const partPattern =
  /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;

/** Lower case, without accents. */
export function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A name with its case style and punctuation gone, so that every way to write it is equal. */
export function squash(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]+/gu, '');
}

export function namesIn(text: string): string[] {
  return text.match(namePattern) ?? [];
}

export function partsOf(name: string): string[] {
  return (name.match(partPattern) ?? []).map(fold).filter(Boolean);
}

/** A name's parts and, when it has several, the whole of it. */
export function wordsOf(name: string): string[] {
  const parts = partsOf(name);
  return parts.length > 1 ? [...parts, squash(name)] : parts;
}

/** To a developer these have little to do with a page or a product. */
const ownStems = new Map([
  ['paging', 'pagin'],
  ['production', 'production'],
]);

/** Porter's stemmer, after the endings that it leaves apart: `verification` and British ones. */
export function stem(word: string): string {
  if (word.length < 3 || /\d/.test(word)) return word;
  const own = ownStems.get(word);
  if (own) return own;
  return porter(
    word.replace(/ifications?$/, 'ify').replace(/(?<=...)is(?=e[sd]?$|ing$|ations?$)/, 'iz'),
  );
}
