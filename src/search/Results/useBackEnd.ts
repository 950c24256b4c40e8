import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import { useEffect, useMemo, useState } from 'react';
import { usePageScope } from '../../products/usePageScope';
import type { Searcher } from '../../../core/search/answer';
import { embeddedSearcher, loadIndex } from './embeddedSearcher';
import { indexFolder, scopeName } from '../../../core/search/records';
import type { TypesenseSettings } from '../../../core/search/typesense';
import { typesenseSearcher } from './typesenseSearcher';

interface BackEnd {
  searcher: Searcher;
  isHosted: boolean;
  /** Asks again, on the embedded index. */
  retryEmbedded: () => void;
}

/** Typesense if the site has it, until the reader falls back; otherwise the embedded index. */
export function useBackEnd(): BackEnd {
  const { baseUrl, themeConfig } = useDocusaurusContext().siteConfig;
  const [retries, setRetries] = useState(0);
  const hosted =
    retries === 0 ? (themeConfig.hostedSearch as TypesenseSettings | undefined) : undefined;
  const name = scopeName(usePageScope());
  const address = `${baseUrl}${indexFolder}/${name}.json`;

  // The download runs while the reader types. If it fails, the search reports that.
  useEffect(() => {
    if (!hosted) void loadIndex(address);
  }, [hosted, address]);

  const searcher = useMemo(
    () => (hosted ? typesenseSearcher(hosted, name) : embeddedSearcher(address)),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- A new searcher repeats the search.
    [hosted, name, address, retries],
  );
  return { searcher, isHosted: Boolean(hosted), retryEmbedded: () => setRetries(retries + 1) };
}
