import { DocProvider } from '@docusaurus/plugin-content-docs/client';
import { PageMetadata } from '@docusaurus/theme-common';
import type { Props } from '@theme/DocItem';
import type { ReactNode } from 'react';
import { DocPage } from '../shell/DocPage';

export default function ReferencePage({ content: Content }: Props): ReactNode {
  return (
    <DocProvider content={Content}>
      <PageMetadata title={Content.metadata.title} description={Content.metadata.description} />
      <DocPage>
        <Content />
      </DocPage>
    </DocProvider>
  );
}
