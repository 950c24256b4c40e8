import Translate from '@docusaurus/Translate';
import { useDoc } from '@docusaurus/plugin-content-docs/client';
import type { ReactNode } from 'react';
import { ProductHero } from '../../landing/ProductHero';
import { CopyMarkdown } from '../../markdown/CopyMarkdown';
import { portal } from '../../settings/portal';
import styles from './styles.module.css';

interface Props {
  section: string | undefined;
  isLanding: boolean;
  isReference: boolean;
}

export function Title({ section, isLanding, isReference }: Props): ReactNode {
  const { metadata, frontMatter, contentTitle } = useDoc();
  const { isPreview } = portal;
  if (isLanding) return <ProductHero title={metadata.title} description={metadata.description} />;
  return (
    <header className={styles.title}>
      <div className={styles.eyebrow} data-chrome="">
        <span>{section}</span>
        <CopyMarkdown />
      </div>
      {contentTitle === undefined && (
        <h1 className={frontMatter.hide_title ? 'visually-hidden' : undefined}>{metadata.title}</h1>
      )}
      {frontMatter.description && !frontMatter.hide_title && (
        <p className={styles.lead}>{frontMatter.description}</p>
      )}
      {isReference && !isPreview && portal.sampleContent && (
        <p className="quiet-note" data-search="off">
          <Translate>Sample content: bodies, events and errors here are illustrative.</Translate>
        </p>
      )}
    </header>
  );
}
