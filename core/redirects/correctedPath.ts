// Both functions are also inlined into 404.html as source text, so each must stand alone.

export interface Guesses {
  /** The listed pages, in reading order. */
  pages: string[];
  /** The real start of a path, such as a product's for its version. */
  aliases: [alias: string, real: string][];
  /** Digests, by which a reader who has such an address is known and nobody is told it. */
  unlisted: number[];
  /** The page that any path which contains its own stands for. */
  catchAll: string;
}

export function digestOf(address: string): number {
  let digest = 0;
  for (let at = 0; at < address.length; at++)
    digest = (digest * 257 + address.charCodeAt(at)) % 4294967291;
  return digest;
}

/** The page that a path surely means. Never the path itself, so it cannot loop. */
export function correctedPath(
  pathname: string,
  { pages, aliases, unlisted, catchAll }: Guesses,
  digest: typeof digestOf,
): string | undefined {
  const bare = pathname.replace(/(\/index\.html|\.html|\/|%20)+$/, '');
  if (unlisted.includes(digest(bare)) && !/^\/[/\\]/.test(bare))
    return bare === pathname ? undefined : bare;
  let wanted = `${pathname.toLowerCase().replace(/(\/index\.html|\.html|\/|%20)+$/, '')}/`.replace(
    /\/+/g,
    '/',
  );
  for (const [alias, real] of aliases) {
    if (wanted.startsWith(`${alias}/`.toLowerCase())) wanted = real + wanted.slice(alias.length);
  }
  const folders = pages.map((page) => `${page.toLowerCase().replace(/\/$/, '')}/`);
  const found =
    pages[folders.indexOf(wanted)] ??
    pages.find((page) => page.endsWith(catchAll) && wanted.includes(catchAll.slice(1))) ??
    pages[folders.findIndex((folder) => folder.startsWith(wanted))];
  return found === pathname ? undefined : found;
}
