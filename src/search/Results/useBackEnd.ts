import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import { useEffect, useMemo, useState } from 'react';
import type { PageScope } from '../../../core/products/scope';
import type { Finder } from '../useSearch';
import { embeddedSearcher, indexOf } from './embeddedSearcher';
import { indexFolder, scopeName } from '../../../core/search/records';
import type { TypesenseSettings } from '../../../core/search/typesense';
import { typesenseSearcher } from './typesenseSearcher';

interface BackEnd {
  searcher: Finder;
  isHosted: boolean;
  /** Asks again, on the embedded index. */
  retryEmbedded: () => void;
}

/** Typesense if the site has it, until the reader falls back; otherwise the embedded index. */
export function useBackEnd(scope: PageScope): BackEnd {
  const { baseUrl, themeConfig } = useDocusaurusContext().siteConfig;
  const [retries, setRetries] = useState(0);
  const hosted =
    retries === 0 ? (themeConfig.hostedSearch as TypesenseSettings | undefined) : undefined;
  const name = scopeName(scope);
  const folder = `${baseUrl}${indexFolder}/`;

  // The download runs while the reader types. If it fails, the search reports that.
  useEffect(() => {
    if (!hosted) void indexOf(folder, name);
  }, [hosted, folder, name]);

  const searcher = useMemo(
    () => (hosted ? typesenseSearcher(hosted, name) : embeddedSearcher(folder, name)),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- A new searcher repeats the search.
    [hosted, name, folder, retries],
  );
  return { searcher, isHosted: Boolean(hosted), retryEmbedded: () => setRetries(retries + 1) };
}
