import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import { useEffect, useState, type ReactNode } from 'react';
import { usePageScope } from '../products/usePageScope';
import { productOrFirst } from '../settings/portal';
import { sought } from './sought';
import styles from './styles.module.css';
import { useVersions } from './useVersions';

/** The overview of a split reference has a link in place of an entry, and follows it. */
function isOnPage(anchor: string): boolean {
  const name = CSS.escape(anchor);
  return document.querySelector(`#${name}, [data-entry-anchor=${name}]`) !== null;
}

/** Stays in view on an older version's page, and says when a version lacks what the reader sought. */
export function VersionBanner(): ReactNode {
  const versions = useVersions();
  const { migrationGuide } = productOrFirst(usePageScope().product);
  const [lacking, setLacking] = useState<string>();
  useEffect(() => {
    const { anchor = '', title } = sought.current ?? {};
    sought.current = undefined;
    const wasAskedFor = anchor && decodeURI(location.hash).startsWith(`#${anchor}`);
    if (wasAskedFor && !isOnPage(anchor)) queueMicrotask(() => setLacking(title));
  }, []);

  const open = versions.find(({ isOpen }) => isOpen);
  const latest = versions.find(({ isCurrent }) => isCurrent);
  if (!open || !latest || (open === latest && !lacking)) return null;
  return (
    <p
      className={styles.banner}
      role="note"
      aria-label={
        open === latest
          ? translate({ message: 'Version' })
          : translate({ message: 'Older version' })
      }
      data-version-banner=""
    >
      {lacking &&
        translate(
          { message: '{label} does not have “{lacking}”. ' },
          { label: open.label, lacking },
        )}
      {open !== latest && (
        <>
          <Translate>You are reading</Translate> <strong>{open.label}</strong>
          <Translate>, an older version.</Translate>{' '}
          <Link to={latest.to}>
            {latest.hasPage
              ? translate({ message: 'Read this page in the latest version' })
              : translate({ message: 'Go to the latest version' })}
          </Link>
        </>
      )}
      {migrationGuide && (
        <>
          {open !== latest && ' · '}
          <Link to={migrationGuide}>
            <Translate>Migration guide</Translate>
          </Link>
        </>
      )}
    </p>
  );
}
