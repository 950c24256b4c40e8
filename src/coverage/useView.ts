import { useHistory, useLocation } from '@docusaurus/router';
import { useCallback, useEffect, useMemo, useRef, useSyncExternalStore } from 'react';
import { anchorOf, anchorPrefix } from '../../core/coverage/ids';
import type { Provider } from '../../core/coverage/provider';
import type { Coverage } from '../../core/coverage/summarise';
import { parseView, toSearch, type View } from '../../core/coverage/view';

/** Milliseconds without a key or a step after which a typed choice counts as made. */
const pause = 1000;

const providerAnchorIn = (hash: string): string =>
  hash.startsWith(`#${anchorPrefix}`) ? hash.slice(1) : '';

export interface ViewState {
  view: View;
  ignored: string[];
  /** The provider that the address's anchor names. */
  opened?: Provider;
  /** False in the static HTML and during hydration, which both show the default view. */
  isLive: boolean;
  /** Goes back to the first page unless the change names another. It is always the same function. */
  change: (part: Partial<View> | ((view: View) => Partial<View>)) => void;
}

/**
 * The view is the URL: there is no other state to keep in step with it. The router renders a page
 * again when it catches up with a choice, so pages memoise what they draw from this.
 */
export function useView(coverage: Coverage): ViewState {
  const history = useHistory();
  const shown = useLocation();
  // Docusaurus delivers a new location a moment late, which would move the caret of a text box.
  // While the next page loads, this one keeps the query that it had.
  const current = (): typeof shown =>
    history.location.pathname === shown.pathname ? history.location : shown;
  const search = useSyncExternalStore(
    history.listen,
    () => current().search,
    () => null,
  );
  const anchor = useSyncExternalStore(
    history.listen,
    () => providerAnchorIn(current().hash),
    () => '',
  );

  // Back undoes a typed name or number as a whole, not key by key. A pause, Enter or leaving its box
  // ends it.
  const typing = useRef<{ name: string; before: string; now: string; at: number }>(undefined);
  useEffect(() => {
    const end = (): void => void (typing.current = undefined);
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('focusout', end, { signal });
    document.addEventListener('keydown', ({ key }) => key === 'Enter' && end(), { signal });
    return () => listening.abort();
  }, []);

  const change = useCallback<ViewState['change']>(
    (given) => {
      const { search: from, hash } = history.location;
      const { view } = parseView(from, coverage);
      const part = typeof given === 'function' ? given(view) : given;
      const next = toSearch({ ...view, page: 1, ...part });
      if (next === from && !providerAnchorIn(hash)) return;
      const name = Object.keys(part).join();
      const last = typing.current;
      const at = performance.now();
      const keepsTyping =
        last?.name === name && last.now === from && last.before !== next && at - last.at < pause;
      const before = keepsTyping ? last.before : from;
      typing.current = name === 'q' || name === 'min' ? { name, before, now: next, at } : undefined;
      history[keepsTyping ? 'replace' : 'push']({
        search: next,
        hash: providerAnchorIn(hash) ? '' : hash,
      });
    },
    [coverage, history],
  );

  return useMemo(() => {
    const { view, ignored } = parseView(search ?? '', coverage);
    const opened = anchor ? coverage.providers.find((one) => anchorOf(one) === anchor) : undefined;
    if (anchor && !opened) ignored.push(`#${anchor}`);
    return { view, ignored, opened, isLive: search !== null, change };
  }, [search, anchor, coverage, change]);
}
