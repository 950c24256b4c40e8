import Link from '@docusaurus/Link';
import useBaseUrl from '@docusaurus/useBaseUrl';
import { site } from '@site/site.config';
import SearchBar from '@theme/SearchBar';
import clsx from 'clsx';
import { useEffect, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { PreferenceSwitch } from '../../../core/preferences/PreferenceSwitch';
import { setPreference } from '../../preferences/store';
import { ThemeToggle } from '../../preferences/ThemeToggle';
import { brandAtStart } from '../../../core/products/brand';
import { usePageScope, useSitePath } from '../../products/usePageScope';
import { VersionMenu } from '../../versions/VersionMenu';
import { MobileMenuButton } from '../MobileMenu/MobileMenuButton';
import { useIsPreview } from '../useIsPreview';
import { ProductSwitch } from './ProductSwitch';
import { SectionTabs } from './SectionTabs';
import styles from './styles.module.css';

export function Header(): ReactNode {
  const isHome = useSitePath() === '/';
  const isPreview = useIsPreview();
  const { product } = usePageScope();
  useEffect(() => {
    if (product) setPreference('product', product);
  }, [product]);

  return (
    <header
      id="site-header"
      className={styles.header}
      data-accent={product ?? undefined}
      data-chrome=""
    >
      <div className={styles.top}>
        <Logo />
        <div className={styles.search}>
          <SearchBar />
        </div>
        <div className={styles.actions}>
          <div className={styles.wideOnly}>
            <PreferenceSwitch name="environment" label="Environment" />
          </div>
          <ThemeToggle />
          <Link
            className={clsx('action action-icon', styles.notOnPhones)}
            href={site.links.sourceCode}
            aria-label="Source code"
            title="Source code"
          >
            <Icon name="source" />
          </Link>
          <Link
            className={clsx('action', styles.signUp)}
            href={`${site.hosts.production.console}/signup`}
          >
            <span>
              Console <span className={styles.notOnPhones}>sign-up</span>
            </span>
          </Link>
        </div>
      </div>
      {isPreview ? (
        <div className={clsx(styles.bottom, 'quiet-note')}>Contract preview</div>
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
      <img src={useBaseUrl(site.logo)} alt="" width={28} height={28} />
      <span className={styles.brand}>{brandAtStart(site.brand)}</span>{' '}
      <span className={styles.docs}>Docs</span>
    </Link>
  );
}
