import { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import type { SidebarLink } from '../Sidebar/links';
import styles from './styles.module.css';

interface Props {
  previous: SidebarLink | undefined;
  next: SidebarLink | undefined;
}

/** Docusaurus's own skips the pages that a sidebar takes from the other docs instance. */
export function Pagination({ previous, next }: Props): ReactNode {
  const card = (link: SidebarLink | undefined, rel: string, direction: string): ReactNode =>
    link && (
      <Link to={link.href} rel={rel}>
        <span>{[direction, link.section].filter(Boolean).join(' · ')}</span> {link.label}
      </Link>
    );
  if (!previous && !next) return null;
  return (
    <nav
      className={styles.pagination}
      aria-label={translate({ message: 'Previous and next page' })}
      data-chrome=""
    >
      {card(previous, 'prev', translate({ message: 'Previous' }))}
      {card(next, 'next', translate({ message: 'Next' }))}
    </nav>
  );
}
