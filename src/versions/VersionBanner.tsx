import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import styles from './styles.module.css';
import { useVersions } from './useVersions';

export function VersionBanner(): ReactNode {
  const versions = useVersions();
  const open = versions.find(({ isOpen }) => isOpen);
  const latest = versions.find(({ isCurrent }) => isCurrent);
  if (!open || !latest || open === latest) return null;
  return (
    <p className={styles.banner} role="note" aria-label="Older version">
      You are reading <strong>{open.label}</strong>, an older version.{' '}
      <Link to={latest.to}>
        {latest.hasPage ? 'Read this page in the latest version' : 'Go to the latest version'}
      </Link>
    </p>
  );
}
