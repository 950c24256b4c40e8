import Link from '@docusaurus/Link';
import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';
import type { ReactNode } from 'react';
import { isSameAddress, isUnlisted } from './links';
import styles from './styles.module.css';

interface Props {
  items: readonly PropSidebarItem[];
  currentHref: string;
  /** Shown under the current page's link. */
  outline?: ReactNode;
}

export function SidebarList({ items, currentHref, outline }: Props): ReactNode {
  return (
    <ul className={styles.list}>
      {items.map((item, index) => {
        if (item.type === 'html') return null;
        const isCurrent = isSameAddress(item.href, currentHref);
        if (isUnlisted(item) && !isCurrent) return null;
        return (
          <li key={index}>
            {item.href ? (
              <Link
                className={styles.link}
                to={item.href}
                aria-current={isCurrent ? 'page' : undefined}
              >
                {item.label}
              </Link>
            ) : (
              <span className={styles.section}>{item.label}</span>
            )}
            {isCurrent && outline}
            {item.type === 'category' && (
              <SidebarList items={item.items} currentHref={currentHref} outline={outline} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
