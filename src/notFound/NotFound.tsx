import Link from '@docusaurus/Link';
import { useHistory, useLocation } from '@docusaurus/router';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Head from '@docusaurus/Head';
import { useEffect, type ReactNode } from 'react';
import { Icon } from '../icons/Icon';
import { portal } from '../settings/portal';
import { openSearch } from '../search/openSearch';
import { correctedPath } from '../../core/redirects/correctedPath';
import styles from './styles.module.css';

export function NotFound(): ReactNode {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const { pathname, search, hash } = useLocation();
  const history = useHistory();
  useEffect(() => {
    const corrected = correctedPath(pathname, baseUrl);
    if (corrected) history.replace(corrected + search + hash);
  }, [baseUrl, history, pathname, search, hash]);

  return (
    <main className={styles.page}>
      <Head>
        <title>Page not found | Docs</title>
        <meta name="robots" content="noindex" />
      </Head>
      <svg
        viewBox="0 0 220 64"
        width="220"
        height="64"
        fill="none"
        strokeWidth="7"
        strokeLinecap="round"
        aria-hidden="true"
      >
        <path d="M86 12H44a20 20 0 0 0 0 40h42M52 32h40" stroke="var(--first-accent)" />
        <path d="M134 12h42a20 20 0 0 1 0 40h-42m-6-20h40" stroke="var(--last-accent)" />
      </svg>
      <h1>Page not found</h1>
      <p>Nothing lives at this address. Search for what you need, or start from a product.</p>
      <div className={styles.ways}>
        <button type="button" className="action action-primary needs-script" onClick={openSearch}>
          <Icon name="search" size={16} /> Search the docs
        </button>
        {portal.products.map(({ name, landing }) => (
          <Link key={name} className="action" to={landing}>
            {name} docs
          </Link>
        ))}
        <Link className="action" to="/">
          Home
        </Link>
      </div>
    </main>
  );
}
