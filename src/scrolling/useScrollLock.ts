import { useLayoutEffect } from 'react';

/** Holds the page still behind a dialog. In CSS, html:has(dialog) would search the whole page often. */
export function useScrollLock(isLocked: boolean): void {
  useLayoutEffect(() => {
    if (!isLocked) return undefined;
    document.documentElement.toggleAttribute('data-locked', true);
    return () => document.documentElement.removeAttribute('data-locked');
  }, [isLocked]);
}
