interface Search {
  query: string;
  /** Whether the site's own pages use a word or name, which is then no secret. */
  isOnSite: (name: string) => boolean;
}

/** What a reader did. Features announce it here and need not know whether anything listens. */
export type Activity =
  | { type: 'product-selected'; product: string }
  | { type: 'preference-changed'; preference: string; value: string }
  | { type: 'sample-copied'; sample: string; language: string }
  | { type: 'markdown-copied' }
  | ({ type: 'search-no-results' } & Search)
  | ({ type: 'search-result-chosen'; url: string; position: number } & Search);

const listeners = new Set<(activity: Activity) => void>();

export function announce(activity: Activity): void {
  listeners.forEach((listener) => listener(activity));
}

export function onActivity(listener: (activity: Activity) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
