import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import { useEffect, useState, type ReactNode } from 'react';
import { currentVersion } from '../../core/products/scope';
import { usePageScope } from '../products/usePageScope';
import { productOrFirst } from '../settings/portal';
import { useRemovedEntry, useSunset } from './olderVersions';
import styles from './styles.module.css';
import { sought, usePlaceInVersions } from './usePlaceInVersions';

/** The overview of a split reference has a link in place of an entry, and follows it. */
function hasOwnPage(anchor: string): boolean {
  return document.querySelector(`[data-entry-anchor=${CSS.escape(anchor)}]`) !== null;
}

/** Stays in view on an older version's page, and says when a version lacks what the reader sought. */
export function VersionBanner(): ReactNode {
  const { versions, aim, follow } = usePlaceInVersions();
  const { product, version } = usePageScope();
  const { migrationGuide } = productOrFirst(product);
  const [missed, setMissed] = useState<string>();
  const removed = useRemovedEntry();
  const sunset = useSunset();
  const lacking = missed ?? removed?.title;
  useEffect(() => {
    const parts = sought.current ?? [];
    sought.current = undefined;
    const wasAskedFor = parts.some(({ anchor }) => decodeURI(location.hash) === `#${anchor}`);
    const gone = parts.find(({ anchor }) => !document.getElementById(anchor));
    if (wasAskedFor && gone && !hasOwnPage(gone.anchor))
      queueMicrotask(() => setMissed(gone.title));
  }, []);

  const open = versions.find(({ isOpen }) => isOpen);
  const latest = versions.find(({ isCurrent }) => isCurrent);
  if (!open || !latest || (version === currentVersion && !lacking)) return null;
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
      {removed && (
        <Link to={removed.to}>
          {translate({ message: 'Read it in {version}' }, { version: removed.version })}
        </Link>
      )}
      {open !== latest && (
        <>
          <Translate>You are reading</Translate> <strong>{open.label}</strong>
          <Translate>, an older version.</Translate>{' '}
          {sunset && translate({ message: 'It works until {sunset}. ' }, { sunset })}
          <Link to={latest.to} onPointerDown={aim} onFocus={aim} onKeyDown={aim} onClick={follow}>
            {latest.hasPage
              ? translate({ message: 'Read this page in the latest version' })
              : translate({ message: 'Go to the latest version' })}
          </Link>
        </>
      )}
      {migrationGuide && (
        <>
          {(open !== latest || removed) && ' · '}
          <Link to={migrationGuide}>
            <Translate>Migration guide</Translate>
          </Link>
        </>
      )}
    </p>
  );
}
