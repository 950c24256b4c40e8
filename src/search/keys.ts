export function isApple(): boolean {
  return /Mac|iPhone|iPad|iPod/.test(navigator.platform);
}

/** Cmd+K on Apple devices, where Ctrl+K edits text, and Ctrl+K elsewhere. */
export function isSearchShortcut(event: KeyboardEvent): boolean {
  // Autofill sends events without a key, and a Cyrillic layout has another letter on this one.
  const key = event.key?.toLowerCase() ?? '';
  const isK = /^[ -~]$/.test(key) ? key === 'k' : event.code === 'KeyK';
  return isK && (isApple() ? event.metaKey : event.ctrlKey) && !event.shiftKey && !event.altKey;
}

/** Safari ends a composition before the key that ends it arrives, but gives that key code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
