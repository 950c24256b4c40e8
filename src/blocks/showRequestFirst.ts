const margin = 24;

let observer: IntersectionObserver | undefined;

function scrollToHost({ target: panel, isIntersecting }: IntersectionObserverEntry): void {
  if (!isIntersecting) return;
  observer?.unobserve(panel);
  const host = panel.querySelector('[data-host]')?.getBoundingClientRect();
  const { top, bottom } = panel.getBoundingClientRect();
  if (host && host.bottom > bottom) panel.scrollTop += host.top - top - margin;
}

/**
 * A panel that is too low for its sample starts at the request, below the imports. It waits until
 * the panel is on screen, since measuring it earlier would lay out the whole reference.
 */
export function showRequestFirst(panel: Element): void {
  observer ??= new IntersectionObserver((entries) => entries.forEach(scrollToHost));
  observer.observe(panel);
}
