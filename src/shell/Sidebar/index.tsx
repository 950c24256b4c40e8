import Link from '@docusaurus/Link';
import type { PropSidebarItem } from '@docusaurus/plugin-content-docs';
import type { ReactNode } from 'react';
import { isSameAddress, isUnlisted, sidebarLinks } from './links';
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
        const below = item.type === 'category' && (
          <SidebarList items={item.items} currentHref={currentHref} outline={outline} />
        );
        const isOpen =
          !item.customProps?.fold ||
          sidebarLinks([item]).some(({ href }) => isSameAddress(href, currentHref));
        return (
          <li key={index}>
            {item.href ? (
              <>
                <Link
                  className={styles.link}
                  to={item.href}
                  aria-current={isCurrent ? 'page' : undefined}
                >
                  {item.label}
                </Link>
                {isCurrent && outline}
                {isOpen && below}
              </>
            ) : item.customProps?.fold ? (
              <details open={isOpen}>
                <summary className={styles.link}>{item.label}</summary>
                {below}
              </details>
            ) : (
              <>
                <span className={styles.section}>{item.label}</span>
                {below}
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}
