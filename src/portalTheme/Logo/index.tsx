import Link from '@docusaurus/Link';
import Translate from '@docusaurus/Translate';
import useBaseUrl from '@docusaurus/useBaseUrl';
import { brandAtStart } from '@portal/core/products/brand';
import { portal } from '@portal/src/settings/portal';
import type { ReactNode } from 'react';
import styles from './styles.module.css';

export default function Logo(): ReactNode {
  return (
    <Link to="/" className={styles.logo}>
      <img src={useBaseUrl(portal.logo)} alt="" width={28} height={28} />
      <span className={styles.brand}>{brandAtStart(portal.brand)}</span>{' '}
      <span className={styles.docs}>
        <Translate>Docs</Translate>
      </span>
    </Link>
  );
}
