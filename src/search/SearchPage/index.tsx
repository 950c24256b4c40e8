import Translate, { translate } from '@docusaurus/Translate';
import Head from '@docusaurus/Head';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { ErrorMessage } from '../Message';
import { openSearch } from '../openSearch';
import { typesenseTimeout } from '../../../core/search/typesense';
import './searchPage.css';

/**
 * The theme's page takes no props. It leaves its version menu unnamed, and when Typesense fails it
 * only logs the error and spins for ever. This mends both from outside.
 */
export function SearchPageRepairs(): ReactNode {
  const [stalled, setStalled] = useState<Element>();

  useEffect(() => {
    const page = document.querySelector('#content .container');
    if (!page) return;
    page
      .querySelectorAll('select')
      .forEach((menu) => menu.setAttribute('aria-label', translate({ message: 'Version' })));
    let timer: number | undefined;
    const watch = (): void => {
      page.querySelectorAll('article nav').forEach((trail, position) => {
        trail.setAttribute(
          'aria-label',
          translate({ message: 'Place of result {position}' }, { position: position + 1 }),
        );
      });
      clearTimeout(timer);
      if (!page.querySelector('[class*=loadingSpinner]')) setStalled(undefined);
      else
        timer = window.setTimeout(() => setStalled(page.parentElement ?? page), typesenseTimeout);
    };
    const observer = new MutationObserver(watch);
    observer.observe(page, { childList: true, subtree: true });
    watch();
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);

  const notice = (
    <div role="alert" className="search-stalled">
      <ErrorMessage>
        <button type="button" className="action" onClick={openSearch}>
          <Translate>Open the search dialog</Translate>
        </button>
      </ErrorMessage>
    </div>
  );
  return (
    <>
      <Head>
        <meta name="robots" content="noindex, follow" />
      </Head>
      {stalled && createPortal(notice, stalled)}
    </>
  );
}
