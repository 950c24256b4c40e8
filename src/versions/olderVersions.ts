import { useLocation } from '@docusaurus/router';
import siteConfig from '@generated/docusaurus.config';
import globalData from '@generated/globalData';
import { useEffect, useState } from 'react';
import { currentVersion, isReferencePath, scopeOfPath } from '../../core/products/scope';
import type { RemovedEntry } from '../../core/redirects/removedEntries';
import { usePageScope, useSitePath } from '../products/usePageScope';
import { anchorTarget } from '../scrolling/revealAnchor';
import { portal, productOrFirst } from '../settings/portal';

/** The last day of the version being read, if its contract gives one. */
export function useSunset(): string | undefined {
  const { product, version } = usePageScope();
  const data = globalData.redirects?.default as { sunsets: Record<string, string> } | undefined;
  return data?.sunsets[`${product} ${version}`];
}

/** The operation or event that the address asks for, if only an older version has it. */
export function useRemovedEntry(isNotFound = false): RemovedEntry | undefined {
  const path = useSitePath();
  const { hash } = useLocation();
  const [found, setFound] = useState<{ address: string; entry?: RemovedEntry }>();
  useEffect(() => {
    const { product, version } = scopeOfPath(portal.products, path);
    const mayBeRemoved =
      version === currentVersion &&
      productOrFirst(product).frozen.length > 0 &&
      isReferencePath(portal.products, path);
    if (!mayBeRemoved || !(isNotFound || (hash.length > 1 && !anchorTarget(hash)))) return;
    import('../../core/redirects/removedEntries')
      .then(async ({ findRemoved, removedEntriesFile }) => {
        const all = await (await fetch(siteConfig.baseUrl + removedEntriesFile)).json();
        const entry = findRemoved(all, decodeURI(path), decodeURIComponent(hash.slice(1)));
        setFound({ address: path + hash, entry });
      })
      // Offline, the page stays as it is with any unknown address.
      .catch(() => undefined);
  }, [path, hash, isNotFound]);
  return found?.address === path + hash ? found.entry : undefined;
}
