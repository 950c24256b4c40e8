import Link from '@docusaurus/Link';
import Translate from '@docusaurus/Translate';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import { brandAtStart } from '@portal/core/products/brand';
import { portal } from '@portal/src/settings/portal';
import type { ReactNode } from 'react';
import styles from './styles.module.css';

export default function Logo(): ReactNode {
  const { logo, darkLogo, wordmark, darkWordmark } = portal;
  const brand = brandAtStart(portal.brand);
  return (
    <Link to="/" className={styles.logo}>
      {wordmark ? (
        <Picture light={wordmark} dark={darkWordmark} alt={brand} />
      ) : (
        <>
          <Picture light={logo} dark={darkLogo} alt="" width={28} />
          <span className={styles.brand}>{brand}</span>
        </>
      )}{' '}
      <span className={styles.docs}>
        <Translate>Docs</Translate>
      </span>
    </Link>
  );
}

function Picture({
  light,
  dark,
  ...more
}: {
  light: string;
  dark?: string;
  alt: string;
  width?: number;
}): ReactNode {
  const { withBaseUrl } = useBaseUrlUtils();
  return (
    <>
      <img src={withBaseUrl(light)} className={dark && 'in-light'} height={28} {...more} />
      {dark && <img src={withBaseUrl(dark)} className="in-dark" height={28} {...more} />}
    </>
  );
}
