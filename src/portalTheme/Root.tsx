import Head from '@docusaurus/Head';
import useBaseUrl from '@docusaurus/useBaseUrl';
import type { ReactNode } from 'react';
import { pageAddresses } from '@portal/src/products/pages';
import { useSitePath } from '@portal/src/products/usePageScope';
import { markdownPath } from '@portal/core/products/addresses';

/** Advertises the Markdown copy of whichever page is open. */
export default function Root({ children }: { children: ReactNode }): ReactNode {
  const path = useSitePath();
  const base = useBaseUrl('/');
  return (
    <>
      {pageAddresses.has(base + path.slice(1)) && (
        <Head>
          <link rel="alternate" type="text/markdown" href={base + markdownPath(path).slice(1)} />
        </Head>
      )}
      {children}
    </>
  );
}
