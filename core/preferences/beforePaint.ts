// These functions are also inlined into every page as source text, so each must stand alone.

/** Copies stored preferences onto <html>, where the stylesheet reads them. */
export function restorePreferences(stored: [name: string, key: string, values: string[]][]): void {
  for (const [name, key, values] of stored) {
    let value: string | null = null;
    try {
      value = localStorage.getItem(key);
    } catch {
      // Blocked storage leaves the default.
    }
    if (value === null || !values.includes(value)) {
      const dark = name === 'theme' && matchMedia('(prefers-color-scheme: dark)').matches;
      value = values[dark ? 1 : 0] ?? '';
    }
    document.documentElement.dataset[name] = value;
  }
}

export function restoreServers(key: string): void {
  try {
    document.documentElement.dataset.servers = localStorage.getItem(key) ?? '';
  } catch {
    // Blocked storage leaves the default.
  }
}

/** Brings what a stylesheet cannot change, hosts and pressed states, in line with <html>. */
export function reflectPreferences(): void {
  const chosen = document.documentElement.dataset;
  for (const button of document.querySelectorAll<HTMLButtonElement>('button[data-choose]')) {
    const pressed = String(chosen[button.dataset.choose ?? ''] === button.value);
    if (button.getAttribute('aria-pressed') === pressed) continue;
    button.setAttribute('aria-pressed', pressed);
    // On a phone the list of languages scrolls sideways.
    const list = button.parentElement;
    if (list && pressed === 'true' && button.dataset.choose === 'language' && innerWidth < 640)
      list.scrollLeft +=
        button.getBoundingClientRect().right - list.getBoundingClientRect().right + 24;
  }
  const wanted = `${chosen.servers} environment`
    .split(' ')
    .map((id) => (id === 'environment' ? chosen.environment : id));
  const pick = (ids: string[]): string =>
    wanted.find((id) => ids.includes(id ?? '')) ?? ids[0] ?? '';
  for (const list of document.querySelectorAll<HTMLSelectElement>('select[data-choose]')) {
    list.value = pick(Array.from(list.options, ({ value }) => value));
  }
  for (const host of document.querySelectorAll<HTMLElement>('[data-host]')) {
    const ids = host.getAttributeNames().map((name) => name.slice('data-'.length));
    const id = pick(ids.filter((one) => one !== 'host'));
    if (host.dataset.host === id) continue;
    host.textContent = host.getAttribute(`data-${id}`);
    host.dataset.host = id;
  }
}
