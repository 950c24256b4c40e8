import { useHistory } from '@docusaurus/router';
import type { MouseEvent } from 'react';

/** A click handler that hands the plain links inside an element to the router. */
export function useRoutedLinks(): (event: MouseEvent) => void {
  const history = useHistory();
  return (event) => {
    const href = (event.target as Element)
      .closest('a:not([target], [download])')
      ?.getAttribute('href');
    const isPlainClick = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (!href || !isPlainClick || !/^(#|\/(?!\/))/.test(href)) return;
    event.preventDefault();
    const { pathname, search } = history.location;
    const to = href.startsWith('#') ? pathname + search + href : href;
    history[new URL(to, location.href).href === location.href ? 'replace' : 'push'](to);
  };
}
