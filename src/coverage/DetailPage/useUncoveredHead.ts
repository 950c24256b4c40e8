import { useEffect, type RefObject } from 'react';

/** A table's head sticks to its own box. This moves it down as the site's header covers that box. */
export function useUncoveredHead(boxRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function follow(): void {
      const box = boxRef.current;
      const header = document.getElementById('site-header');
      if (!box || !header) return;
      const covered = header.getBoundingClientRect().bottom - box.getBoundingClientRect().top;
      box.querySelector('thead')?.style.setProperty('--covered', `${Math.max(0, covered - 1)}px`);
    }
    if (window.scrollY > 0) follow();
    window.addEventListener('scroll', follow, { passive: true });
    return () => window.removeEventListener('scroll', follow);
  }, [boxRef]);
}
