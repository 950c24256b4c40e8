import { loadIndex, type LoadedIndex } from '../../../core/search/embedded/loadIndex';
import { searchIndex } from '../../../core/search/embedded/searchIndex';
import { squash } from '../../../core/search/words';
import type { Finder } from '../useSearch';

const downloadTimeout = 20_000;
const loaded = new Map<string, Promise<LoadedIndex>>();

/** Downloads and builds an index once a visit. A failure is forgotten, so that a retry can work. */
export function indexOf(folder: string, scope: string): Promise<LoadedIndex> {
  const loading = loaded.get(scope) ?? loadIndex(scope, (name) => download(folder + name));
  loaded.set(scope, loading);
  loading.catch(() => loaded.delete(scope));
  return loading;
}

async function download(address: string): Promise<unknown> {
  // The name has no hash, so the browser must ask whether its copy is still current.
  const response = await fetch(address, {
    cache: 'no-cache',
    signal: AbortSignal.timeout(downloadTimeout),
  });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.json();
}

export function embeddedSearcher(folder: string, scope: string): Finder {
  return async (query) => {
    const { index, release, complete } = await indexOf(folder, scope);
    const isOnSite = (name: string): boolean => index.vocabulary.knows(squash(name));
    return { hits: searchIndex(index, query), release, isOnSite, more: complete?.() };
  };
}
