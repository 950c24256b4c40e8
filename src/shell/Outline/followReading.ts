import { anchorTarget } from '../../scrolling/revealAnchor';
import { headingBeingRead } from '../../place/reading';

/** Marks the link of the section being read and keeps it in view. Returns the way to stop. */
export function followReading(list: HTMLElement): () => void {
  const links = [...list.querySelectorAll('a')];
  let marked: HTMLAnchorElement | undefined;
  let frame = 0;

  function mark(): void {
    const headings = links.map(({ hash }) => anchorTarget(hash));
    const read = headingBeingRead(headings.filter((heading) => heading !== null));
    const link = read && links[headings.indexOf(read)];
    if (link === marked) return;
    marked?.removeAttribute('aria-current');
    link?.setAttribute('aria-current', 'location');
    marked = link;
    if (link) keepInView(link);
  }
  function onScroll(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  }

  window.addEventListener('scroll', onScroll, { passive: true });
  window.addEventListener('hashchange', onScroll);
  if (window.location.hash) onScroll();
  return () => {
    cancelAnimationFrame(frame);
    window.removeEventListener('scroll', onScroll);
    window.removeEventListener('hashchange', onScroll);
  };
}

/** Scrolls the link's own column. scrollIntoView would also interrupt the page's smooth scroll. */
export function keepInView(link: Element): void {
  const column = link.closest('nav');
  if (!column) return;
  const { top, bottom, height } = column.getBoundingClientRect();
  const box = link.getBoundingClientRect();
  if (box.top < top || box.bottom > bottom) column.scrollTop += box.top - top - height / 2;
}
