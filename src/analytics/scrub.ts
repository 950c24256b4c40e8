/** Keeps the anchor, so it is for the site's own links, not for an address a reader arrived with. */
export function withoutQuery(link: string): string {
  return link.replace(/\?[^#]*/g, '');
}

/** Scheme, host and path alone: credentials, path parameters, query and anchor can hold anything. */
export function bareAddress(address: string): string | undefined {
  try {
    const { protocol, host, pathname } = new URL(address);
    return `${protocol}//${host}${pathname.replace(/;.*/, '')}`;
  } catch {
    return undefined;
  }
}

/** Readers paste keys and customer data into search boxes. The owner needs only the words. */
export function maskQuery(query: string): string {
  return query
    .trim()
    .slice(0, 1000)
    .replace(/\?\S*=\S*/g, '')
    .replace(/[^\s@]+@[^\s@]+\.[a-z]{2,}/gi, '[email]')
    .replace(/[\w+=-]{24,}/g, (word) => (/\d.*\d.*\d/.test(word) ? '[id]' : word))
    .replace(/\b\d(?:[ -]?\d){8,}\b/g, '[number]');
}

/** The library's base64 encoder writes each half of an emoji by itself, which is not UTF-8. */
export function encodable(text: string): string {
  return text.replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, '\ufffd');
}
