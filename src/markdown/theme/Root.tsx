import Head from '@docusaurus/Head';
import useBaseUrl from '@docusaurus/useBaseUrl';
import routes from '@generated/routes';
import type { ReactNode } from 'react';
import { useSitePath } from '../../products/usePageScope';
import { markdownPath } from '../../../core/products/addresses';

interface Route {
  path?: string | readonly string[];
  routes?: Route[];
}

const isPage = (address: string, within: Route[]): boolean =>
  within.some((route) => (route.routes ? isPage(address, route.routes) : route.path === address));

/** Advertises the Markdown copy of whichever page is open. */
export default function Root({ children }: { children: ReactNode }): ReactNode {
  const path = useSitePath();
  const base = useBaseUrl('/');
  return (
    <>
      {isPage(base + path.slice(1), routes) && (
        <Head>
          <link rel="alternate" type="text/markdown" href={base + markdownPath(path).slice(1)} />
        </Head>
      )}
      {children}
    </>
  );
}
