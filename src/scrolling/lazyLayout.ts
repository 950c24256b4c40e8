// Laying out a whole reference blocks a phone for most of a second. While <html> has data-lazy,
// the browser skips the entries that are off the screen and guesses their height.

/** Inlined into every page as source text. An anchor or a restored position needs true heights. */
export function beginLazyLayout(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  document.documentElement.toggleAttribute(
    'data-lazy',
    !location.hash && load?.type === 'navigate',
  );
}

export function setLazyLayout(isLazy: boolean): void {
  document.documentElement.toggleAttribute('data-lazy', isLazy);
}
