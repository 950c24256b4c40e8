import {
  useEffect,
  useMemo,
  useState,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { announce } from '../../activity/activity';
import { groupByPage, type Hit } from '../../../core/search/answer';
import { ErrorMessage, Message, Waiting } from '../Message';
import type { ListState } from '../SearchDialog';
import { useSearch } from '../useSearch';
import { HitList, listId, optionId } from './HitList';
import { useBackEnd } from './useBackEnd';
import { useFollowHit } from './useFollowHit';
import { useListKeys } from './useListKeys';

export interface ResultsProps {
  query: string;
  isOpen: boolean;
  input: RefObject<HTMLInputElement | null>;
  awaitedRef: RefObject<string | undefined>;
  onListChange: (list: ListState) => void;
  onClose: () => void;
}

export function Results(props: ResultsProps): ReactNode {
  const { query, isOpen, input, awaitedRef, onListChange, onClose } = props;
  const { searcher, isHosted, retryEmbedded } = useBackEnd();
  const { status, shown } = useSearch(query, searcher);
  const { hrefOf, follow } = useFollowHit();
  const found = shown?.hits;
  const hits = useMemo(() => groupByPage(found ?? []).flat(), [found]);
  const [pointed, setPointed] = useState({ hits, position: 0 });
  const active = pointed.hits === hits ? pointed.position : 0;
  const point = (position: number): void => setPointed({ hits, position });
  useListKeys(input, { query, status, isOpen, count: hits.length, active, point, awaitedRef });

  useEffect(() => {
    onListChange(hits.length > 0 ? { listId, activeId: optionId(active) } : {});
  }, [hits, active, onListChange]);

  const isEmpty = status === 'loaded' && hits.length === 0;
  useEffect(() => {
    if (isEmpty && isOpen) announce({ type: 'search-no-results', query });
  }, [isEmpty, isOpen, query]);

  function choose(event: MouseEvent, hit: Hit): void {
    const position = hits.indexOf(hit) + 1;
    announce({
      type: 'search-result-chosen',
      query: shown?.query ?? query,
      url: hrefOf(hit),
      position,
    });
    const isForAnotherTab = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey;
    if (isForAnotherTab) return;
    event.preventDefault();
    onClose();
    follow(hit, shown?.release ?? '');
  }

  function retry(): void {
    retryEmbedded();
    input.current?.focus();
  }

  return (
    <>
      <div role="status">
        {status === 'error' ? (
          <ErrorMessage>
            {process.env.NODE_ENV === 'development' && !isHosted && (
              <p>The dev server searches the last build. Run npm run build once.</p>
            )}
            <button type="button" className="action" onClick={retry}>
              {isHosted ? 'Search the built-in index instead' : 'Try again'}
            </button>
          </ErrorMessage>
        ) : isEmpty ? (
          <Message title="No results found">
            <p>We couldn't find anything with that term. Please try a different term.</p>
          </Message>
        ) : hits.length === 0 ? (
          <Waiting query={query} />
        ) : (
          <span className="visually-hidden">
            {status === 'loading'
              ? 'Searching…'
              : `${hits.length} result${hits.length > 1 ? 's' : ''}`}
          </span>
        )}
      </div>
      {hits.length > 0 && (
        <HitList
          hits={hits}
          active={active}
          isStale={status === 'loading'}
          hrefOf={hrefOf}
          onPoint={point}
          onChoose={choose}
        />
      )}
    </>
  );
}
