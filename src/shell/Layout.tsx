import ErrorBoundary from '@docusaurus/ErrorBoundary';
import { PageMetadata } from '@docusaurus/theme-common';
import { ScrollControllerProvider } from '@docusaurus/theme-common/internal';
import ErrorPageContent from '@theme/ErrorPageContent';
import type { Props } from '@theme/Layout';
import type { ReactNode } from 'react';
import { useSitePath } from '../products/usePageScope';
import { Footer } from './Footer';
import { Header } from './Header';
import { SkipLink } from './SkipLink';
import { portal } from '../settings/portal';

/** Replaces the theme's layout, whose providers serve a navbar and colour mode that we don't use. */
export function Layout({ title, description, children }: Props): ReactNode {
  const { isPreview } = portal;
  return (
    // The theme's Tabs need this provider.
    <ScrollControllerProvider>
      <PageMetadata title={title} description={description} />
      <SkipLink />
      <Header />
      <div id="content" className="page-content">
        {/* The key makes each path a fresh page. */}
        <ErrorBoundary key={useSitePath()} fallback={(params) => <ErrorPageContent {...params} />}>
          {children}
        </ErrorBoundary>
      </div>
      {!isPreview && <Footer />}
    </ScrollControllerProvider>
  );
}
