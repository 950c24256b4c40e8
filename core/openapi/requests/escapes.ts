/** Percent-encodes each match of a global pattern. */
export function percentEncode(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) =>
    [...new TextEncoder().encode(found)]
      .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`)
      .join(''),
  );
}

/** Percent-encodes all but the unreserved characters of RFC 3986. */
export const encode = (text: string): string => percentEncode(text, /[^\w.~-]/gu);

/** Percent-encodes only what no path or query may hold. Browsers add the apostrophe in a query. */
export function validTarget(target: string): string {
  return percentEncode(target, /[^\w.~:/?@!$&'()*+,;=%-]|%(?![\da-f]{2})/giu).replace(
    /\?.*/,
    (query) => query.replaceAll("'", '%27'),
  );
}

/** A method or a header's name. curl would read a file for a name that begins with @. */
export const token = (text: string): string => percentEncode(text, /[^\w!#$%&'*+.^`|~-]/gu);

/** A line break would start another header. */
export const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

/** No two HTTP clients send the same bytes for a header outside ASCII, and some refuse it. */
export const headerText = (text: string): string => percentEncode(oneLine(text), /[^ -~]/gu);
