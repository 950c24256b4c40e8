import { useEffect, type RefObject } from 'react';
import { isComposing } from '../keys';
import type { SearchState } from '../useSearch';
import { listId, optionId } from './HitList';

interface List {
  query: string;
  status: SearchState['status'];
  /** More of the index is on its way, which may bring a better first hit. */
  isPartial: boolean;
  isOpen: boolean;
  count: number;
  active: number;
  point: (position: number) => void;
  /** The query that Enter was pressed on before its answer came. */
  awaitedRef: RefObject<string | undefined>;
}

const optionAt = (position: number): HTMLElement | null =>
  document.getElementById(optionId(position));

/** Arrows and Enter work the list while focus stays in the input. */
export function useListKeys(input: RefObject<HTMLInputElement | null>, list: List): void {
  const { query, status, isPartial, isOpen, count, active, point, awaitedRef } = list;

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (isComposing(event)) return;
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step && count > 0) {
        event.preventDefault();
        const position = (active + step + count) % count;
        point(position);
        optionAt(position)?.scrollIntoView({ block: 'nearest' });
      } else if (event.key === 'Enter') {
        // Or the same key would press the button that gets focus back.
        event.preventDefault();
        if (status === 'loading' || (isPartial && active === 0)) awaitedRef.current = query;
        else optionAt(active)?.click();
      }
    }
    const field = input.current;
    field?.addEventListener('keydown', onKeyDown);
    return () => field?.removeEventListener('keydown', onKeyDown);
  });

  useEffect(() => {
    const isAwaited = isOpen && awaitedRef.current === query;
    if (isAwaited && (status === 'loading' || isPartial)) return;
    awaitedRef.current = undefined;
    if (status !== 'loaded') return;
    const results = document.getElementById(listId);
    if (results) results.scrollTop = 0;
    if (isAwaited) optionAt(0)?.click();
  }, [query, status, isPartial, isOpen, awaitedRef]);
}
