// Also inlined into 404.html as source text, so it must stand alone.

/** Where a mistyped path should lead, if we can tell. Never the path itself, so it cannot loop. */
export function correctedPath(pathname: string, baseUrl: string): string | undefined {
  if (!pathname.startsWith(baseUrl)) return undefined;
  // Leading slashes go too: "//host" would leave the site.
  const inside = pathname.slice(baseUrl.length).replace(/^[/\\]+|(\/index\.html|\/)+$/g, '');
  const detail = 'coverage-explorer/detail';
  const corrected = baseUrl + (inside.includes(detail) ? detail : inside);
  return corrected === pathname ? undefined : corrected;
}
