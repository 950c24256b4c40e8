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

/** Strips English endings, so that `verify`, `verified` and `verification` meet. */
export function stem(word: string): string {
  if (word.length < 3 || /\d/.test(word)) return word;
  // To a developer this is pagination, and has little to do with every other page.
  if (word === 'paging') return 'pagin';
  return word
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=.[^sui])s$/, '')
    .replace(/ification$/, 'ify')
    .replace(/(?<=.{6})ment$/, '')
    .replace(/(?<=[aeiouy].*[^e]|^us|^go)(ing|ed)$/, '')
    .replace(/(?<=.{4}[ts])ion$|(?<=.{4})ure$/, '')
    .replace(/(?<=..)e$/, '')
    .replace(/(?<=.{5})at$/, '')
    .replace(/(?<=..)([^aeiousd])\1$/, '$1')
    .replace(/(?<=...)is$/, 'iz');
}
