import Translate from '@docusaurus/Translate';
import useBaseUrl from '@docusaurus/useBaseUrl';
import Layout from '@theme/Layout';
import type { ReactNode } from 'react';
import { changelogPath } from '../../core/changelog/addresses';
import { CopyMarkdown } from '../markdown/CopyMarkdown';
import page from '../shell/DocPage/styles.module.css';
import styles from './styles.module.css';

interface Props {
  title: string;
  /** The title that tells this page from others of the same heading. */
  pageTitle: string;
  description: string;
  eyebrow?: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

export function Frame({
  title,
  pageTitle,
  description,
  eyebrow,
  footer,
  children,
}: Props): ReactNode {
  const feeds = useBaseUrl(changelogPath);
  return (
    <Layout title={pageTitle} description={description}>
      <main className={styles.main}>
        <article className="markdown">
          <header className={page.title}>
            <div className={page.eyebrow} data-chrome="">
              <span>{eyebrow}</span>
              <CopyMarkdown />
            </div>
            <h1>{title}</h1>
            <p className={page.lead}>{description}</p>
            <p className="quiet-note" data-chrome="">
              <Translate>Follow the changes:</Translate> <a href={`${feeds}/rss.xml`}>RSS</a> ·{' '}
              <a href={`${feeds}/atom.xml`}>Atom</a>
            </p>
          </header>
          {children}
        </article>
        {footer}
      </main>
    </Layout>
  );
}
