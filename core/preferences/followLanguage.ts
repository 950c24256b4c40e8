/** What a `samples-translated` event holds: panels, each with its HTML in the chosen language. */
export type Translations = [panel: HTMLElement, html: string, language: string][];

/**
 * A page holds its request samples in the default language alone. This fetches the chosen one from
 * `folder` and hands it to their frames. It is inlined into every page as source text, so that a
 * stored choice does not wait for the bundle, and it must therefore stand alone.
 */
export function followLanguage(folder: string, defaultLanguage: string): void {
  const root = document.documentElement;
  const files = new Map<string, string[] | 'loading' | 'failed'>();
  const patience = 10_000;

  function handOver(detail: Translations): void {
    if (!dispatchEvent(new CustomEvent('samples-translated', { detail, cancelable: true }))) return;
    // The bundle has not started, so the frames are still as they were built.
    const anchor = document.querySelector(':target');
    const top = anchor?.getBoundingClientRect().top ?? 0;
    for (const [panel, html, language] of detail) {
      const host = panel.querySelector('[data-host]');
      panel.innerHTML = html;
      if (host) panel.querySelector('[data-host]')?.replaceWith(host);
      panel.dataset.forLanguage = language;
    }
    if (anchor && scrollY > 0)
      scrollBy({ top: anchor.getBoundingClientRect().top - top, behavior: 'instant' });
  }

  function load(url: string): void {
    files.set(url, 'loading');
    void fetch(url, { signal: AbortSignal.timeout(patience) })
      .then((response) => response.json() as Promise<string[]>)
      .catch(() => 'failed' as const)
      .then((file) => {
        files.set(url, file);
        update(false);
      });
  }

  function update(isNewContent: boolean): void {
    const language = root.dataset.language ?? defaultLanguage;
    const isStale = ({ dataset }: HTMLElement): boolean => dataset.forLanguage !== language;
    const translations: Translations = [];
    const waiting = new Set<Element | null>();
    for (const block of document.querySelectorAll<HTMLElement>('[data-block]')) {
      const panels = block.querySelectorAll<HTMLElement>('pre[data-for-language]:not(:empty)');
      const needsFile = Array.from(panels).some(isStale);
      const url = `${folder}${block.dataset.block}.${language}.json`;
      if (needsFile && !files.has(url)) load(url);
      const file = needsFile ? files.get(url) : undefined;
      if (typeof file === 'string') block.dataset.untranslated = file;
      else delete block.dataset.untranslated;
      if (file === 'loading') waiting.add(block.closest('article > *'));
      if (typeof file !== 'object') continue;
      panels.forEach((panel, index) => {
        if (isStale(panel)) translations.push([panel, file[index] ?? '', language]);
      });
    }
    if (translations.length > 0) handOver(translations);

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
  addEventListener('click', ({ target }) => {
    if ((target as Element).closest?.('[data-choose=language]')) retry();
  });
}
