import clsx from 'clsx';
import { useRef, type ReactNode } from 'react';
import { isComplete, type Match, type Page } from '../../../core/coverage/applyView';
import type { Field } from '../../../core/coverage/fields';
import { plural } from '../../../core/coverage/plural';
import type { ViewState } from '../useView';
import { Download } from './Download';
import { Empty } from './Empty';
import { Pager } from './Pager';
import styles from './styles.module.css';

interface Props {
  state: ViewState;
  /** On every page of results, not only the one on show. */
  matches: Match[];
  page: Page<Match>;
  /** The columns of the download. */
  fields: Field[];
  remark: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Results(props: Props): ReactNode {
  const { state, matches, page, fields, remark, actions, children } = props;
  const { view, change } = state;
  const bar = useRef<HTMLDivElement>(null);

  function turnTo(number: number): void {
    change({ page: number });
    bar.current?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  return (
    <>
      <div ref={bar} className={styles.bar} data-search="off">
        <p role="status">
          <strong>{answer(matches, view.require.length)}</strong> {remark}
        </p>
        <div className={clsx('needs-script', styles.actions)} data-chrome="">
          {actions}
          <Pager label="Pages of providers" page={page} onTurn={turnTo} />
          <Download providers={matches.map(({ provider }) => provider)} fields={fields} />
        </div>
      </div>
      {matches.length > 0 ? (
        children
      ) : (
        <Empty title="No results found">
          {view.show === 'complete' && view.require.length > 0
            ? 'No provider here has all the required fields. Remove one to see more.'
            : "We couldn't find anything with that term. Please try a different term."}
        </Empty>
      )}
      {page.count > 1 && (
        <div className={styles.bar} data-search="off">
          <p role="status">
            {`Page ${page.number} of ${page.count}. Filters and the download cover every page.`}
          </p>
          <Pager label="More providers" page={page} onTurn={turnTo} />
        </div>
      )}
    </>
  );
}

function answer(matches: Match[], required: number): string {
  const real = matches.filter(({ provider }) => !provider.isDummy).length;
  const soon = matches.length - real;
  if (required === 0) {
    return `${plural(real, 'provider')}${soon > 0 ? `, and ${soon} coming soon` : ''}.`;
  }
  const complete = matches.filter(isComplete).length;
  const what =
    ['the required field', 'both required fields'][required - 1] ??
    `all ${required} required fields`;
  return `${complete.toLocaleString('en')} of ${plural(real, 'provider')} ${complete === 1 ? 'has' : 'have'} ${what}.`;
}
