export function kebab(text: string): string {
  return text
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1-$2')
    .replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, '$1-$2')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .toLowerCase();
}

/** A name in any case style as lower-case words. */
export const inWords = (name: string): string => kebab(name).replaceAll('-', ' ');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A field's name as part of an anchor. It keeps its case, so a reader can guess the link. */
export function anchorPart(name: string): string {
  return name.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '') || 'field';
}

/** An entry's anchor also names its files, and with its ending a file's name may have 255 bytes. */
export function shortened(anchor: string): string {
  if (new TextEncoder().encode(anchor).length <= 250) return anchor;
  const cut = (part: string): string => [...part].slice(0, 28).join('').replace(/-+$/, '');
  return anchor.split('__').slice(0, 2).map(cut).join('__');
}

/** Hands out each anchor once: a second claim gets "-2". */
export class Anchors {
  private readonly claims = new Map<string, number>();

  claim(wanted: string): string {
    const count = (this.claims.get(wanted) ?? 0) + 1;
    this.claims.set(wanted, count);
    return count === 1 ? wanted : this.claim(`${wanted}-${count}`);
  }
}
