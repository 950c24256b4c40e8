import Translate from '@docusaurus/Translate';
import { useEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { isSiteUp } from '../offline/connection';
import { isComposing } from './keys';
import { ErrorMessage, Waiting } from './Message';
import { reloadWithQuery } from './reloadWithQuery';
import type { ResultsProps } from './Results';
import { debounceTime } from './timing';

let cached: { Results: ComponentType<ResultsProps> } | undefined;

/** Loads everything below the input on first use. `mayReload` is false once a reload was tried. */
export function LazyResults({
  mayReload,
  ...props
}: Omit<ResultsProps, 'awaitedRef'> & { mayReload: boolean }): ReactNode {
  const { query, input } = props;
  const [loaded, setLoaded] = useState(cached);
  const [failedFor, setFailedFor] = useState<string>();
  const [tries, setTries] = useState(0);
  const awaitedRef = useRef<string>(undefined);

  useEffect(() => {
    if (loaded) return;
    function rememberEnter(event: KeyboardEvent): void {
      if (event.key === 'Enter' && !isComposing(event)) awaitedRef.current = query;
    }
    const field = input.current;
    field?.addEventListener('keydown', rememberEnter);
    return () => field?.removeEventListener('keydown', rememberEnter);
  }, [loaded, query, input]);

  useEffect(() => {
    if (loaded) return;
    let isCurrent = true;
    let timer: number | undefined;
    import(/* webpackChunkName: "search" */ './Results').then(
      (module) => setLoaded((cached = module)),
      () => {
        if (!isCurrent || !query) return;
        // Only once typing pauses, so that a reload loses no keys.
        timer = window.setTimeout(async () => {
          const canRecover = mayReload && (await isSiteUp());
          if (!isCurrent) return;
          if (canRecover) reloadWithQuery(query);
          else setFailedFor(query);
        }, debounceTime);
      },
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [loaded, query, mayReload, tries]);

  if (loaded) return <loaded.Results {...props} awaitedRef={awaitedRef} />;
  function retry(): void {
    setFailedFor(undefined);
    setTries(tries + 1);
    input.current?.focus();
  }
  return (
    <div role="status">
      {failedFor === query ? (
        <ErrorMessage>
          <button type="button" className="action" onClick={retry}>
            <Translate>Try again</Translate>
          </button>
        </ErrorMessage>
      ) : (
        <Waiting query={query} />
      )}
    </div>
  );
}
