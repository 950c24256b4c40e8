import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../icons/Icon';
import styles from './styles.module.css';

export function Cards({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.cards}>{children}</ul>;
}

interface CardProps {
  /** One of ours, or the path of a picture in static/. */
  icon?: string;
  badge?: string;
  /** A paragraph that holds only the card's link, then its description. */
  children: ReactNode;
}

/** The link is Markdown, so that it can name a file and follow the page into a frozen version. */
export function Card({ icon, badge, children }: CardProps): ReactNode {
  const { withBaseUrl } = useBaseUrlUtils();
  return (
    <li className={styles.card}>
      {icon && (
        <span className={styles.icon}>
          {icon.includes('.') ? (
            <img src={withBaseUrl(icon)} alt="" width={20} height={20} />
          ) : (
            <Icon name={icon as IconName} size={20} />
          )}
        </span>
      )}
      {badge && (
        <span className={`label label-accent ${styles.badge}`} data-chrome="">
          {badge}
        </span>
      )}
      {children}
    </li>
  );
}
