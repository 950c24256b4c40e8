import { useLocation } from '@docusaurus/router';
import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import useBaseUrl from '@docusaurus/useBaseUrl';
import SearchBar from '@theme/SearchBar';
import clsx from 'clsx';
import { useEffect, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { setPreference } from '../../preferences/store';
import { ThemeToggle } from '../../preferences/ThemeToggle';
import { brandAtStart } from '../../../core/products/brand';
import { useReaderScope, useSitePath } from '../../products/usePageScope';
import { VersionMenu } from '../../versions/VersionMenu';
import { MobileMenuButton } from '../MobileMenu/MobileMenuButton';
import { NavbarItems } from '../OwnerParts';
import { portal } from '../../settings/portal';
import { ProductSwitch } from './ProductSwitch';
import { SectionTabs } from './SectionTabs';
import styles from './styles.module.css';

export function Header(): ReactNode {
  const isHome = useSitePath() === '/' && portal.hasHome;
  const { isPreview, links } = portal;
  const { product } = useReaderScope();
  const { key } = useLocation();
  // Also when Back comes before another product's page has loaded, and this one stays.
  useEffect(() => {
    if (product) setPreference('product', product);
  }, [product, key]);

  return (
    <header
      id="site-header"
      className={styles.header}
      data-accent={product ?? undefined}
      data-chrome=""
      data-sticky=""
    >
      <div className={styles.top}>
        <Logo />
        <div className={styles.search}>
          <SearchBar />
        </div>
        <div className={styles.actions}>
          <NavbarItems />
          <ThemeToggle />
          {links.sourceCode && (
            <Link
              className={clsx('action action-icon', styles.notOnPhones)}
              href={links.sourceCode}
              aria-label={translate({ message: 'Source code' })}
              title={translate({ message: 'Source code' })}
            >
              <Icon name="source" />
            </Link>
          )}
          {links.console && (
            <Link className={clsx('action', styles.signUp)} href={`${links.console}/signup`}>
              <span>
                <Translate>Console</Translate>{' '}
                <span className={styles.notOnPhones}>
                  <Translate>sign-up</Translate>
                </span>
              </span>
            </Link>
          )}
        </div>
      </div>
      {isPreview ? (
        <div className={clsx(styles.bottom, 'quiet-note')}>
          <Translate>Contract preview</Translate>
        </div>
      ) : (
        <div className={clsx(styles.bottom, isHome && styles.narrowOnly)}>
          {!isHome && <MobileMenuButton className={styles.narrowOnly} />}
          <ProductSwitch current={product} />
          {!isHome && <SectionTabs />}
          <div className={styles.version}>
            <VersionMenu />
          </div>
        </div>
      )}
    </header>
  );
}

export function Logo(): ReactNode {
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
