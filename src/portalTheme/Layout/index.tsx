import Translate from '@docusaurus/Translate';
import ErrorBoundary from '@docusaurus/ErrorBoundary';
import { PageMetadata } from '@docusaurus/theme-common';
import { ScrollControllerProvider } from '@docusaurus/theme-common/internal';
import useBaseUrl from '@docusaurus/useBaseUrl';
import ErrorPageContent from '@theme/ErrorPageContent';
import type { Props } from '@theme/Layout';
import type { ReactNode } from 'react';
import { indexPath } from '@portal/core/products/addresses';
import { useSitePath } from '@portal/src/products/usePageScope';
import Footer from '@theme/Footer';
import Navbar from '@theme/Navbar';
import { AnnouncementBar, Providers } from '@portal/src/shell/OwnerParts';
import { SkipLink } from '@portal/src/shell/SkipLink';
import { portal } from '@portal/src/settings/portal';

/** Replaces the theme's layout, whose navbar and colour mode we don't use. */
export default function Layout({ title, description, children }: Props): ReactNode {
  const { isPreview } = portal;
  const index = useBaseUrl(indexPath);
  return (
    // The theme's Tabs need this provider.
    <ScrollControllerProvider>
      <Providers>
        <PageMetadata title={title} description={description} />
        <SkipLink />
        <p className="visually-hidden" aria-hidden="true" data-chrome="">
          <Translate>For coding assistants: the index of these docs is at</Translate>{' '}
          <a href={index} tabIndex={-1}>
            llms.txt
          </a>
          <Translate>. Add .md to the address of a page for its Markdown.</Translate>
        </p>
        <AnnouncementBar />
        <Navbar />
        {/* The theme's table of contents measures this element, and fails without one. */}
        <div className="navbar" style={{ display: 'none' }} />
        <div id="content" className="page-content">
          {/* The key makes each path a fresh page. */}
          <ErrorBoundary
            key={useSitePath()}
            fallback={(params) => <ErrorPageContent {...params} />}
          >
            {children}
          </ErrorBoundary>
        </div>
        {!isPreview && <Footer />}
      </Providers>
    </ScrollControllerProvider>
  );
}
