const requested = new Set<string>();

/**
 * Stands in for Docusaurus's own, which adds a link each time a route names a shared file and
 * searches the whole page for its head every time. A long reference stalled on that.
 */
export default function prefetch(url: string): void {
  if (requested.has(url)) return;
  requested.add(url);
  const link = Object.assign(document.createElement('link'), { rel: 'prefetch', href: url });
  if (link.relList.supports('prefetch')) document.head.append(link);
  // Safari. A file that fails here is asked for again when its page opens.
  else fetch(url, { priority: 'low' }).catch(() => undefined);
}
