import { useLayoutEffect } from 'react';

/** Holds the page still behind a dialog. In CSS, html:has(dialog) would search the whole page often. */
export function useScrollLock(isLocked: boolean): void {
  useLayoutEffect(() => {
    if (!isLocked) return undefined;
    const root = document.documentElement;
    // Padding takes the scroll bar's place, because a dialog's backdrop leaves a scrollbar-gutter bare.
    root.style.paddingRight = `${window.innerWidth - root.clientWidth}px`;
    root.toggleAttribute('data-locked', true);
    return () => {
      root.removeAttribute('data-locked');
      root.style.removeProperty('padding-right');
    };
  }, [isLocked]);
}
