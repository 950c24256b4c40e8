import { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { AnalyticsChoice } from '@portal/src/analytics/AnalyticsChoice';
import { pagesIn, type NavigationPage } from '@portal/core/products/navigation';
import siteConfig from '@generated/docusaurus.config';
import { changelogPath } from '@portal/core/changelog/addresses';
import { pageAddresses } from '@portal/src/products/pages';
import { portal, productOrFirst } from '@portal/src/settings/portal';
import Logo from '@theme/Logo';
import { FooterParts, useFooterColumns } from '@portal/src/shell/OwnerParts';
import styles from './styles.module.css';

const explorers = portal.explorers.map(({ product, path }, _, all): [string, string] => [
  all.length > 1 ? `${productOrFirst(product).name} coverage` : 'Coverage explorer',
  path,
]);

const resources = Object.entries({
  ...Object.fromEntries(explorers),
  Changelog: pageAddresses.has(siteConfig.baseUrl + changelogPath.slice(1)) && changelogPath,
  Console: portal.links.console,
  'Source code': portal.links.sourceCode,
  Support: portal.links.support,
}).flatMap(([label, path]) => (path ? [{ label, path }] : []));

const columns: [heading: string, links: NavigationPage[]][] = portal.products.map(
  ({ id, name, landing }) => [
    name,
    [
      { label: translate({ message: 'Overview' }), path: landing },
      ...Object.values(portal.navigation[id]?.reference ?? {})
        .flat()
        .flatMap((item) => pagesIn([item])[0] ?? [])
        .slice(0, 3),
    ],
  ],
);
if (resources.length > 0) columns.push([translate({ message: 'Resources' }), resources]);

export default function Footer(): ReactNode {
  return (
    <footer className={styles.footer} data-chrome="">
      <div className={styles.inner}>
        <div className={styles.about}>
          <div>
            <Logo />
          </div>
          <AnalyticsChoice />
        </div>
        {columns.map(([heading, links]) => (
          <nav key={heading} aria-label={`${heading} links`}>
            <strong>{heading}</strong>
            {links.map(({ label, path }) => (
              <Link key={path} to={path}>
                {label}
              </Link>
            ))}
          </nav>
        ))}
        {useFooterColumns().map(({ title, links }, index) => (
          <nav key={index} aria-label={`${title} links`}>
            <strong>{title}</strong>
            {links}
          </nav>
        ))}
      </div>
      <FooterParts />
    </footer>
  );
}
