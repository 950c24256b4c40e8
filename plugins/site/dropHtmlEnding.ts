// Inlined into every page as source text, so it must stand alone.

/** Hosts also serve /a as /a.html. Docusaurus finds no script for that path and draws it twice. */
export function dropHtmlEnding(): void {
  const { origin, pathname, search, hash } = location;
  const route = pathname.replace(/(?<=\/)index\.html$|\.html$/, '');
  if (route !== pathname) history.replaceState(history.state, '', origin + route + search + hash);
}
