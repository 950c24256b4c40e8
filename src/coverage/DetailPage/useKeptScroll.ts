import { useEffect, type RefObject } from 'react';

/** Browsers restore the page's position on Back and reload, but not that of a box inside it. */
export function useKeptScroll(boxRef: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const box = boxRef.current;
    if (!box) return undefined;
    const kept: ScrollToOptions | undefined = history.state?.boxScroll;
    if (kept) box.scrollTo(kept);
    const keep = (): void => {
      const boxScroll = { left: box.scrollLeft, top: box.scrollTop };
      history.replaceState({ ...history.state, boxScroll }, '');
    };
    // Older browsers have no scrollend, and a click is how a reader leaves.
    const events = ['scrollend', 'click'];
    events.forEach((name) => box.addEventListener(name, keep));
    return () => events.forEach((name) => box.removeEventListener(name, keep));
  }, [boxRef]);
}
