import { useHistory, useLocation } from '@docusaurus/router';
import { useEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import type { Provider } from '../../core/coverage/provider';
import { parseView, toSearch, type View } from '../../core/coverage/view';

export interface ViewState {
  view: View;
  ignored: string[];
  /** False in the static HTML and during hydration, which both show the default view. */
  isLive: boolean;
  /** Goes back to the first page unless the change names another. */
  change: (part: Partial<View>) => void;
}

/**
 * The view is the URL: there is no other state to keep in step with it. The router renders a page
 * again when it catches up with a choice, so pages memoise what they draw from this.
 */
export function useView(providers: Provider[]): ViewState {
  const history = useHistory();
  const shown = useLocation();
  // Docusaurus delivers a new location a moment late, which would move the caret of a text box.
  // While the next page loads, this one keeps the query that it had.
  const search = useSyncExternalStore(
    history.listen,
    () => (history.location.pathname === shown.pathname ? history.location : shown).search,
    () => null,
  );

  // Back undoes a typed name or number as a whole, not key by key. Leaving its box ends it.
  const typing = useRef<{ name: string; before: string | null; now: string }>(undefined);
  useEffect(() => {
    const end = (): void => void (typing.current = undefined);
    document.addEventListener('focusout', end);
    return () => document.removeEventListener('focusout', end);
  }, []);

  return useMemo(() => {
    const { view, ignored } = parseView(search ?? '', providers);
    function change(part: Partial<View>): void {
      const next = toSearch({ ...view, page: 1, ...part });
      if (next === search) return;
      const name = Object.keys(part).join();
      const last = typing.current;
      const keepsTyping = last?.name === name && last.now === search && last.before !== next;
      const before = keepsTyping ? last.before : search;
      typing.current = name === 'q' || name === 'min' ? { name, before, now: next } : undefined;
      history[keepsTyping ? 'replace' : 'push']({ search: next, hash: history.location.hash });
    }
    return { view, ignored, isLive: search !== null, change };
  }, [search, providers, history]);
}
