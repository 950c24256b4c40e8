import type { Searcher } from '../../../core/search/answer';
import type { IndexFile } from '../../../core/search/records';
import { buildIndex, type Index } from '../../../core/search/embedded/buildIndex';
import { searchIndex } from '../../../core/search/embedded/searchIndex';

const downloadTimeout = 20_000;
const loaded = new Map<string, Promise<{ index: Index; release: string }>>();

/** Downloads and builds an index once a visit. A failure is forgotten, so that a retry can work. */
export function loadIndex(address: string): Promise<{ index: Index; release: string }> {
  const loading = loaded.get(address) ?? download(address);
  loaded.set(address, loading);
  loading.catch(() => loaded.delete(address));
  return loading;
}

async function download(address: string): Promise<{ index: Index; release: string }> {
  // The name has no hash, so the browser must ask whether its copy is still current.
  const response = await fetch(address, {
    cache: 'no-cache',
    signal: AbortSignal.timeout(downloadTimeout),
  });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  const { pages, release }: IndexFile = await response.json();
  return { index: buildIndex(pages), release };
}

export function embeddedSearcher(address: string): Searcher {
  return async (query) => {
    const { index, release } = await loadIndex(address);
    return { hits: searchIndex(index, query), release };
  };
}
