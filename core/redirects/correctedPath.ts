// Also inlined into 404.html as source text, so it must stand alone.

/**
 * The page that a path surely means. Never the path itself, so it cannot loop. `pages` are in
 * reading order, and `aliases` gives the real start of a path, such as a product's for its version.
 */
export function correctedPath(
  pathname: string,
  pages: string[],
  aliases: [alias: string, real: string][],
): string | undefined {
  let wanted = `${pathname.toLowerCase().replace(/(\/index\.html|\.html|\/)+$/, '')}/`.replace(
    /\/+/g,
    '/',
  );
  for (const [alias, real] of aliases) {
    if (wanted.startsWith(`${alias}/`.toLowerCase())) wanted = real + wanted.slice(alias.length);
  }
  const detail = '/coverage-explorer/detail';
  const folders = pages.map((page) => `${page.toLowerCase().replace(/\/$/, '')}/`);
  const found =
    pages[folders.indexOf(wanted)] ??
    pages.find((page) => page.endsWith(detail) && wanted.includes(detail.slice(1))) ??
    pages[folders.findIndex((folder) => folder.startsWith(wanted))];
  return found === pathname ? undefined : found;
}
