import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import { useHistory, useLocation } from '@docusaurus/router';
import Head from '@docusaurus/Head';
import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from '../icons/Icon';
import { portal } from '../settings/portal';
import { openSearch } from '../search/openSearch';
import { useSitePath } from '../products/usePageScope';
import { useRemovedEntry } from '../versions/olderVersions';
import styles from './styles.module.css';

export function NotFound(): ReactNode {
  const { pathname, search, hash } = useLocation();
  const history = useHistory();
  const path = useSitePath();
  const removed = useRemovedEntry(true);
  const [nearest, setNearest] = useState<string>();
  useEffect(() => {
    let isCurrent = true;
    // Every page of the docs loads this component, so the guessing comes on demand.
    import('./findPage')
      .then(async ({ addressMeant, nearestPage }) => {
        setNearest(nearestPage(pathname));
        const meant = await addressMeant({ pathname, search, hash }, path);
        if (meant && isCurrent) history.replace(meant);
      })
      // Offline, the page offers search and the landings all the same.
      .catch(() => undefined);
    return () => void (isCurrent = false);
  }, [history, path, pathname, search, hash]);

  return (
    <main className={styles.page}>
      <Head>
        <title>{`${translate({ message: 'Page not found' })} | Docs`}</title>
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
      <h1>
        <Translate>Page not found</Translate>
      </h1>
      <p>
        <Translate>
          Nothing lives at this address. Search for what you need, or start from a product.
        </Translate>
      </p>
      {removed && (
        <p className={styles.nearest}>
          {translate(
            { message: 'The latest version does not have “{title}”.' },
            { title: removed.title },
          )}{' '}
          <Link to={removed.to}>
            {translate({ message: 'Read it in {version}' }, { version: removed.version })}
          </Link>
        </p>
      )}
      {nearest && !removed && (
        <p className={styles.nearest}>
          <Translate>Did you mean</Translate> <Link to={nearest + hash}>{decodeURI(nearest)}</Link>?
        </p>
      )}
      <div className={styles.ways}>
        <button type="button" className="action action-primary needs-script" onClick={openSearch}>
          <Icon name="search" size={16} /> <Translate>Search the docs</Translate>
        </button>
        {portal.products.map(({ name, landing }) => (
          <Link key={name} className="action" to={landing}>
            {name} <Translate>docs</Translate>
          </Link>
        ))}
        <Link className="action" to="/">
          <Translate>Home</Translate>
        </Link>
      </div>
    </main>
  );
}
