// Readers paste keys and customers' data anywhere, in forms that no pattern foresees. So nothing is
// masked: what is known to be harmless is picked out, and the rest is never sent.

/** Stands for one or more words that were not sent. */
const withheld = '[withheld]';

/** As people write words: short, in letters alone, with at most a capital first, or an acronym. */
const plainWord = /^(\p{L}[\p{Ll}\p{Lo}\p{M}]{0,11}(['’]\p{Ll}{1,2})?|\p{Lu}{2,5})$/u;

/** Text between spaces. Groups of digits count as one, since a phone or card number is one thing. */
const term = /(?:\S|(?<=\d\)?) (?=\(?\d))+/g;

/** A name such as `start_date`, or a path of them such as `/task/{id}` or `employer.name`. */
const pathOfNames = /^\/?\{?[\p{L}\p{N}_-]+\}?([./]\{?[\p{L}\p{N}_-]+\}?)*$/u;

/** The words of a search that are short and plain, or that the site's own pages use. */
export function harmlessWords(query: string, isOnSite: (name: string) => boolean): string {
  const words = (query.trim().replace(/\s+/g, ' ').slice(0, 255).match(term) ?? []).map((typed) => {
    const word = typed.replace(/^["'“‘`(]+|["'”’`),.:;?!]+$/g, '');
    const isKnown = pathOfNames.test(word) && word.match(/[^./{}]+/g)?.every(isOnSite);
    return isKnown || plainWord.test(word) ? word : withheld;
  });
  return words.filter((word, at) => word !== withheld || words[at - 1] !== withheld).join(' ');
}

/** Scheme and host alone. */
export function siteOf(address: string): string | undefined {
  try {
    const { protocol, host } = new URL(address);
    return `${protocol}//${host}`;
  } catch {
    return undefined;
  }
}

/** A link's site, and its path for as long as that is plain words. An answer of Run may hold links. */
export function harmlessLink(address: string): string {
  const steps = new URL(address).pathname.split('/').slice(1);
  const odd = steps.findIndex((step) => !/^[a-z]{1,12}(-[a-z]{1,12}){0,2}$/.test(step));
  return [siteOf(address), ...(odd < 0 ? steps : steps.slice(0, odd))].join('/');
}
