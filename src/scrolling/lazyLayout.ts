// Laying out a whole reference blocks a phone for most of a second. While <html> has data-lazy,
// the browser skips the entries that are off the screen. plugins/site sets it before the first paint.
// Back and a smooth scroll need the true heights at once, so they do without it.

export function setLazyLayout(isArrival: boolean, hash: string): void {
  // An anchor holds still while the entries above it get their heights, if the browser can anchor.
  const isLazy = isArrival && (!hash || CSS.supports('overflow-anchor: auto'));
  document.documentElement.toggleAttribute('data-lazy', isLazy);
}

/** Swaps each guess for the true height, one entry per task, so that the scroll bar holds still. */
export function measureEntries(): void {
  const waiting = [...document.querySelectorAll<HTMLElement>('[data-lazy] .entry')];
  setTimeout(function measureNext(): void {
    const entry = waiting.shift();
    if (!entry?.isConnected) return;
    // Just after a jump, the browser may have nothing to anchor to yet.
    const target = document.querySelector('[data-target]');
    const top = target?.getBoundingClientRect().top ?? -1;
    measure(entry);
    const moved = (target?.getBoundingClientRect().top ?? top) - top;
    if (moved && top >= 0 && top < innerHeight) scrollBy({ top: moved, behavior: 'instant' });
    setTimeout(measureNext);
  });
}

function measure(entry: HTMLElement): void {
  const { style } = entry;
  const before = style.contentVisibility;
  style.contentVisibility = 'visible';
  const { paddingTop, paddingBottom, borderTopWidth } = getComputedStyle(entry);
  const edges = parseFloat(paddingTop) + parseFloat(paddingBottom) + parseFloat(borderTopWidth);
  // A page scrolls by whole pixels, so a fraction would shake the text below.
  const height = Math.round(entry.getBoundingClientRect().height - edges);
  style.containIntrinsicHeight = `auto ${height}px`;
  style.contentVisibility = before;
}

/** An entry whose folds have moved no longer has the measured height, so it is never skipped. */
export function keepToggledEntry({ target }: Event): void {
  (target as Element)
    .closest<HTMLElement>('.entry')
    ?.style.setProperty('content-visibility', 'visible');
}
