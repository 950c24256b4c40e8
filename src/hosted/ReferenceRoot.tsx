import { DocsSidebarProvider, useDocRootMetadata } from '@docusaurus/plugin-content-docs/client';
import type { Props } from '@theme/DocRoot';
import NotFoundContent from '@theme/NotFound/Content';
import type { ReactNode } from 'react';

/** Stands in for the host theme's frame around a doc, whose column is too narrow for a reference. */
export default function ReferenceRoot(props: Props): ReactNode {
  const page = useDocRootMetadata(props);
  if (!page) return <NotFoundContent />;
  return (
    <DocsSidebarProvider name={undefined} items={undefined}>
      {page.docElement}
    </DocsSidebarProvider>
  );
}
