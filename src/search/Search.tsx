import { useCallback, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { isSearchShortcut } from './keys';
import { openSearchEvent } from './openSearch';
import { takeCarriedQuery } from './reloadWithQuery';
import { SearchButton } from './SearchButton';
import { SearchDialog } from './SearchDialog';
import { resetTime } from './timing';

interface Visit {
  isOpen: boolean;
  query: string;
  afterReload?: boolean;
}

// A page of another layout brings a new header, and may arrive while the reader is typing.
let openVisit: Visit | undefined;

/** The header's button and its dialog, which exists from opening until its reset. */
export function Search(): ReactNode {
  const [visit, setVisit] = useState(openVisit);
  const close = useCallback(() => setVisit((last) => last && { ...last, isOpen: false }), []);

  useEffect(() => {
    // Rendered at once, so that the very next key lands in the input.
    const open = (): void =>
      flushSync(() => setVisit((last) => ({ query: '', ...last, isOpen: true })));
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!isSearchShortcut(event)) return;
      event.preventDefault();
      open();
    };
    window.addEventListener('keydown', onKeyDown);
    window.addEventListener(openSearchEvent, open);
    const query = takeCarriedQuery();
    if (query) queueMicrotask(() => setVisit({ isOpen: true, query, afterReload: true }));
    return () => {
      window.removeEventListener('keydown', onKeyDown);
      window.removeEventListener(openSearchEvent, open);
    };
  }, []);

  useLayoutEffect(() => {
    openVisit = visit?.isOpen ? visit : undefined;
  }, [visit]);

  const isClosing = visit?.isOpen === false;
  useEffect(() => {
    if (!isClosing) return;
    const timer = setTimeout(() => setVisit(undefined), resetTime);
    return () => clearTimeout(timer);
  }, [isClosing]);

  return (
    <>
      <SearchButton />
      {visit && (
        <SearchDialog
          isOpen={visit.isOpen}
          query={visit.query}
          mayReload={!visit.afterReload}
          onType={(query) => setVisit({ ...visit, query })}
          onClose={close}
        />
      )}
    </>
  );
}
