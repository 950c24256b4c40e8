import { useLocation } from '@docusaurus/router';
import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import Logo from '@theme/Logo';
import SearchBar from '@theme/SearchBar';
import clsx from 'clsx';
import { useEffect, type ReactNode } from 'react';
import { Icon } from '@portal/src/icons/Icon';
import { setPreference } from '@portal/src/preferences/store';
import { ThemeToggle } from '@portal/src/preferences/ThemeToggle';
import { useReaderScope, useSitePath } from '@portal/src/products/usePageScope';
import { VersionMenu } from '@portal/src/versions/VersionMenu';
import { MobileMenuButton } from '@portal/src/shell/MobileMenu/MobileMenuButton';
import { NavbarItems } from '@portal/src/shell/OwnerParts';
import { portal } from '@portal/src/settings/portal';
import { ProductSwitch } from './ProductSwitch';
import { SectionTabs } from './SectionTabs';
import styles from './styles.module.css';

export default function Navbar(): ReactNode {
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
