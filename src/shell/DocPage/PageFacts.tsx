import Translate, { translate } from '@docusaurus/Translate';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import { useDoc } from '@docusaurus/plugin-content-docs/client';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import type { ReactNode } from 'react';
import styles from './styles.module.css';

/** What Docusaurus shows under a page: its tags, where to edit it and when it last changed. */
export function PageFacts(): ReactNode {
  const { editUrl, lastUpdatedAt, lastUpdatedBy, tags } = useDoc().metadata;
  const { currentLocale } = useDocusaurusContext().i18n;
  if (!editUrl && !lastUpdatedAt && !lastUpdatedBy && tags.length === 0) return null;
  const date = lastUpdatedAt ? new Date(lastUpdatedAt) : undefined;
  return (
    <p className={styles.facts} data-chrome="">
      {editUrl && (
        <Link href={editUrl}>
          <Translate>Edit this page</Translate>
        </Link>
      )}
      {tags.map(({ label, permalink }) => (
        <Link key={permalink} className="label" to={permalink} rel="tag">
          {label}
        </Link>
      ))}
      {(date || lastUpdatedBy) && (
        <span>
          <Translate>Last updated:</Translate>{' '}
          {date && (
            <time dateTime={date.toISOString()} suppressHydrationWarning>
              {date.toLocaleDateString(currentLocale, { dateStyle: 'medium', timeZone: 'UTC' })}
            </time>
          )}
          {date && lastUpdatedBy && ', '}
          {lastUpdatedBy}
        </span>
      )}
    </p>
  );
}

export function Visibility(): ReactNode {
  const { unlisted, draft } = useDoc().frontMatter;
  if (!unlisted && !draft) return null;
  return (
    <p className="alert alert--warning" role="note" data-chrome="">
      <Head>
        <meta name="robots" content="noindex, nofollow" />
      </Head>
      {draft
        ? translate({ message: 'This page is a draft. It is left out of the published site.' })
        : translate({
            message: 'This page is unlisted. Only those who have its address can find it.',
          })}
    </p>
  );
}
