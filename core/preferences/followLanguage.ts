/**
 * A page holds its request samples in the default language alone. This fetches the chosen one from
 * `folder` and puts it in their place. It is inlined into every page as source text, so that a
 * stored choice does not wait for the bundle, and it must therefore stand alone.
 */
export function followLanguage(folder: string, defaultLanguage: string): void {
  const root = document.documentElement;
  const files = new Map<string, string[] | 'loading' | 'failed'>();

  /** The innermost element at the top of the view, short of a sample's own text. */
  function readingPlace(): Element | undefined {
    let place: Element | undefined;
    let inner: Element | undefined = document.querySelector('article') ?? undefined;
    while (inner && !place?.matches('.code')) {
      place = inner;
      inner = Array.from(inner.children).find(
        (child) =>
          child.getBoundingClientRect().bottom > 230 &&
          getComputedStyle(child).position !== 'sticky',
      );
    }
    return place;
  }

  function swap(panel: HTMLElement, html: string, language: string): void {
    const host = panel.querySelector('[data-host]');
    panel.innerHTML = html;
    if (host) panel.querySelector('[data-host]')?.replaceWith(host);
    panel.dataset.forLanguage = language;
    panel.dispatchEvent(new Event('sample-translated', { bubbles: true }));
  }

  function load(url: string): void {
    files.set(url, 'loading');
    void fetch(url)
      .then((response) => response.json() as Promise<string[]>)
      .catch(() => 'failed' as const)
      .then((file) => {
        files.set(url, file);
        update(false);
      });
  }

  function update(isNewContent: boolean): void {
    const language = root.dataset.language ?? defaultLanguage;
    // A sample that the reader has edited is written in the browser: see showRequest.
    const isStale = ({ dataset }: HTMLElement): boolean =>
      dataset.forLanguage !== language && !('edited' in dataset);
    const swaps: [panel: HTMLElement, html: string][] = [];
    const waiting = new Set<Element | null>();
    for (const block of document.querySelectorAll<HTMLElement>('[data-block]')) {
      const panels = block.querySelectorAll<HTMLElement>('pre[data-for-language]:not(:empty)');
      const needsFile = Array.from(panels).some(isStale);
      const url = `${folder}${block.dataset.block}.${language}.json`;
      if (needsFile && !files.has(url)) load(url);
      const file = needsFile ? files.get(url) : undefined;
      block.toggleAttribute('data-untranslated', file === 'failed');
      if (file === 'loading') waiting.add(block.closest('article > *'));
      if (typeof file !== 'object') continue;
      panels.forEach((panel, index) => {
        if (isStale(panel)) swaps.push([panel, file[index] ?? '']);
      });
    }

    const place = swaps.length > 0 && scrollY > 0 ? readingPlace() : undefined;
    const top = place?.getBoundingClientRect().top ?? 0;
    swaps.forEach(([panel, html]) => swap(panel, html, language));
    const moved = (place?.getBoundingClientRect().top ?? 0) - top;
    if (moved !== 0) scrollBy({ top: moved, behavior: 'instant' });

    // What has not been painted yet waits for its samples, so that it does not move afterwards.
    if (isNewContent) waiting.forEach((part) => part?.setAttribute('data-waiting', ''));
    if (waiting.size > 0) return;
    for (const part of document.querySelectorAll('[data-waiting]'))
      part.removeAttribute('data-waiting');
  }

  function retry(): void {
    files.forEach((file, url) => file === 'failed' && files.delete(url));
    update(false);
  }

  function holdsCode(node: Node): boolean {
    return node instanceof Element && (node.matches('code') || node.querySelector('pre') !== null);
  }

  // An observer runs before the next paint, while the page is parsed and after a navigation alike.
  new MutationObserver((changes) => {
    if (root.dataset.language === defaultLanguage && files.size === 0) return;
    if (changes.some(({ addedNodes }) => Array.from(addedNodes).some(holdsCode))) update(true);
  }).observe(root, { childList: true, subtree: true });
  new MutationObserver(retry).observe(root, { attributeFilter: ['data-language'] });
  addEventListener('online', retry);
}
