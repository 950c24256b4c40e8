import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import { useHistory, useLocation } from '@docusaurus/router';
import Head from '@docusaurus/Head';
import { useEffect, useState, type ReactNode } from 'react';
import { markdownPath } from '../../core/products/addresses';
import { isReferencePath } from '../../core/products/scope';
import { Icon } from '../icons/Icon';
import { portal } from '../settings/portal';
import { openSearch } from '../search/openSearch';
import { correctionOf, guesses } from '../products/pages';
import { useSitePath } from '../products/usePageScope';
import { useRemovedEntry } from '../versions/olderVersions';
import styles from './styles.module.css';

const mostSlips = 3;

export function NotFound(): ReactNode {
  const { pathname, search, hash } = useLocation();
  const history = useHistory();
  const path = useSitePath();
  const removed = useRemovedEntry(true);
  const [nearest, setNearest] = useState<string>();
  useEffect(() => {
    const corrected = correctionOf(pathname);
    if (corrected) return history.replace(corrected + search + hash);
    void import('fastest-levenshtein').then(({ closest, distance }) => {
      const wanted = pathname.slice(0, 200).toLowerCase().replace(/\/$/, '');
      const page = closest(wanted, guesses().pages);
      setNearest(
        distance(wanted, page) <= Math.min(mostSlips, wanted.length / 4) ? page : undefined,
      );
    });
  }, [history, pathname, search, hash]);

  // On a reference that is one page, an operation has a Markdown copy at this address but no page.
  useEffect(() => {
    const [, reference = '', anchor] = /^(.*)\/([^/.]+)\/?$/.exec(pathname) ?? [];
    if (!isReferencePath(portal.products, path) || !guesses().pages.includes(reference)) return;
    const leaving = new AbortController();
    fetch(markdownPath(`${reference}/${anchor}`), { method: 'HEAD', signal: leaving.signal })
      .then(({ ok }) => ok && history.replace(reference + search + (hash || `#${anchor}`)))
      .catch(() => undefined);
    return () => leaving.abort();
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
