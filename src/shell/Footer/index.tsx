import Link from '@docusaurus/Link';
import { navigation } from '@site/navigation';
import { site } from '@site/site.config';
import type { ReactNode } from 'react';
import { AnalyticsChoice } from '../../analytics/AnalyticsChoice';
import type { NavigationPage } from '../../../core/products/navigationTypes';
import { products } from '../../../core/products/products';
import { Logo } from '../Header';
import styles from './styles.module.css';

const columns: Record<string, NavigationPage[]> = {
  ...Object.fromEntries(
    Object.values(products).map(({ id, name, landing }) => [
      name,
      [
        { label: 'Overview', path: landing },
        ...Object.values(navigation[id].reference).flat().slice(0, 3),
      ],
    ]),
  ),
  Resources: [
    { label: 'Coverage explorer', path: '/coverage-explorer' },
    { label: 'Console', path: site.hosts.production.console },
    { label: 'Source code', path: site.links.sourceCode },
    { label: 'Support', path: site.links.support },
  ],
};

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer} data-chrome="">
      <div className={styles.inner}>
        <div className={styles.about}>
          <div>
            <Logo />
          </div>
          <AnalyticsChoice />
        </div>
        {Object.entries(columns).map(([heading, links]) => (
          <nav key={heading} aria-label={`${heading} links`}>
            <strong>{heading}</strong>
            {links.map(({ label, path }) => (
              <Link key={path} to={path}>
                {label}
              </Link>
            ))}
          </nav>
        ))}
      </div>
    </footer>
  );
}
