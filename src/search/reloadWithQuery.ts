// A deployment removes the script that an open tab would load for its results. The query travels
// in the history entry, which survives a reload and needs no storage.

export function reloadWithQuery(query: string): void {
  history.replaceState({ ...history.state, searchQuery: query }, '');
  location.reload();
}

/** The query that this page was reloaded for, given once. */
export function takeCarriedQuery(): string | undefined {
  const { searchQuery, ...rest } = history.state ?? {};
  if (typeof searchQuery !== 'string') return undefined;
  history.replaceState(rest, '');
  return searchQuery;
}
