import Translate, { translate } from '@docusaurus/Translate';
import {
  useEffect,
  useMemo,
  useState,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { announce } from '../../activity/activity';
import { groupByPage, ownFirst, type Hit } from '../../../core/search/answer';
import { neutralScope } from '../../../core/products/scope';
import { useReaderScope } from '../../products/usePageScope';
import { ErrorMessage, Message, Waiting } from '../Message';
import type { ListState } from '../SearchDialog';
import { useSearch } from '../useSearch';
import { HitList, listId, optionId } from './HitList';
import { revealName } from './revealName';
import { ScopeLine } from './ScopeLine';
import { useBackEnd } from './useBackEnd';
import { showPlatformOf, useFollowHit } from './useFollowHit';
import { useListKeys } from './useListKeys';

export interface ResultsProps {
  query: string;
  isOpen: boolean;
  input: RefObject<HTMLInputElement | null>;
  awaitedRef: RefObject<string | undefined>;
  onListChange: (list: ListState) => void;
  onClose: () => void;
}

const knowsNothing = (): boolean => false;

export function Results(props: ResultsProps): ReactNode {
  const { query, isOpen, input, awaitedRef, onListChange, onClose } = props;
  const own = useReaderScope();
  const [isWide, setWide] = useState(false);
  const scope = isWide ? neutralScope : own;
  const { searcher, isHosted, retryEmbedded } = useBackEnd(scope);
  const { status, shown } = useSearch(query, searcher);
  const { hrefOf, follow } = useFollowHit();
  const found = shown?.hits;
  const hits = useMemo(
    () => groupByPage(ownFirst(found ?? [], scope.product)).flat(),
    [found, scope.product],
  );
  const [pointed, setPointed] = useState({ hits, position: 0 });
  const active = pointed.hits === hits ? pointed.position : 0;
  const point = (position: number): void => setPointed({ hits, position });
  const isPartial = shown?.more !== undefined;
  useListKeys(input, {
    query,
    status,
    isPartial,
    isOpen,
    count: hits.length,
    active,
    point,
    awaitedRef,
  });

  useEffect(() => {
    onListChange(hits.length > 0 ? { listId, activeId: optionId(active) } : {});
  }, [hits, active, onListChange]);

  const isEmpty = status === 'loaded' && hits.length === 0;
  const isOnSite = shown?.isOnSite ?? knowsNothing;
  // A large index is not whole at first, and what its rest finds is no miss.
  const isMiss = isEmpty && isOpen && !isPartial;
  useEffect(() => {
    if (isMiss) announce({ type: 'search-no-results', query, isOnSite });
  }, [isMiss, query, isOnSite]);

  function choose(event: MouseEvent, hit: Hit): void {
    const position = hits.indexOf(hit) + 1;
    announce({
      type: 'search-result-chosen',
      query: shown?.query ?? query,
      isOnSite,
      url: hrefOf(hit),
      position,
    });
    showPlatformOf(hit);
    const isForAnotherTab = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey;
    if (isForAnotherTab) return;
    event.preventDefault();
    onClose();
    void follow(hit, shown?.release ?? '');
    revealName(shown?.query ?? query, hit, hrefOf(hit));
  }

  function retry(): void {
    retryEmbedded();
    input.current?.focus();
  }

  return (
    <>
      <ScopeLine
        scope={own}
        isWide={isWide}
        onToggle={() => {
          setWide(!isWide);
          input.current?.focus();
        }}
      />
      <div role="status">
        {status === 'error' ? (
          <ErrorMessage>
            {process.env.NODE_ENV === 'development' && !isHosted && (
              <p>
                <Translate>
                  The dev server searches the last build. Run npm run build once.
                </Translate>
              </p>
            )}
            <button type="button" className="action" onClick={retry}>
              {isHosted
                ? translate({ message: 'Search the built-in index instead' })
                : translate({ message: 'Try again' })}
            </button>
          </ErrorMessage>
        ) : isEmpty ? (
          <Message title={translate({ message: 'No results found' })}>
            <p>
              <Translate>
                We couldn't find anything with that term. Please try a different term.
              </Translate>
            </p>
          </Message>
        ) : hits.length === 0 ? (
          <Waiting query={query} />
        ) : (
          <span className="visually-hidden">
            {status === 'loading'
              ? translate({ message: 'Searching…' })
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
