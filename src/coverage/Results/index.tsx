import { translate } from '@docusaurus/Translate';
import clsx from 'clsx';
import { useRef, type ReactNode } from 'react';
import {
  isComplete,
  matchProviders,
  type Match,
  type Page,
} from '../../../core/coverage/applyView';
import type { Field } from '../../../core/coverage/fields';
import { fileNameOf } from '../../../core/coverage/fileNameOf';
import { plural } from '../../../core/coverage/plural';
import type { Provider } from '../../../core/coverage/provider';
import type { ViewState } from '../useView';
import { Download } from './Download';
import { Empty } from './Empty';
import { Pager } from './Pager';
import styles from './styles.module.css';

interface Props {
  state: ViewState;
  /** The providers that the filters choose from, and how many the whole list has. */
  pool: Provider[];
  total: number;
  /** On every page of results, not only the one on show. */
  matches: Match[];
  page: Page<Match>;
  /** The columns of the download. */
  fields: Field[];
  remark: ReactNode;
  children: ReactNode;
}

export function Results(props: Props): ReactNode {
  const { state, pool, total, matches, page, fields, remark, children } = props;
  const { view, change } = state;
  const named = view.show === 'all' ? matches : matchProviders(pool, { ...view, show: 'all' });
  const bar = useRef<HTMLDivElement>(null);

  function turnTo(number: number): void {
    change({ page: number });
    bar.current?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  return (
    <>
      <div ref={bar} className={styles.bar} data-search="off">
        <p role="status">
          <strong>{answer(named, view.require.length)}</strong> {remark}
        </p>
        <div className={clsx('needs-script', styles.actions)} data-chrome="">
          <Pager label={translate({ message: 'Pages of providers' })} page={page} onTurn={turnTo} />
          <Download
            providers={matches.map(({ provider }) => provider)}
            fields={fields}
            name={fileNameOf(view, fields, matches.length < total)}
          />
        </div>
      </div>
      {matches.length > 0 ? (
        children
      ) : (
        <Empty title={translate({ message: 'No results found' })}>
          {named.length > 0
            ? translate({
                message: 'No provider here has all the required fields. Remove one to see more.',
              })
            : translate({
                message: "We couldn't find anything with that term. Please try a different term.",
              })}
        </Empty>
      )}
      {page.count > 1 && (
        <div className={styles.bar} data-search="off">
          <p role="status">
            {translate(
              { message: 'Page {number} of {count}. Filters and the download cover every page.' },
              { number: page.number, count: page.count },
            )}
          </p>
          <Pager label={translate({ message: 'More providers' })} page={page} onTurn={turnTo} />
        </div>
      )}
    </>
  );
}

function answer(matches: Match[], required: number): string {
  const real = matches.filter(({ provider }) => !provider.isDummy).length;
  const soon = matches.length - real;
  if (required === 0) {
    return `${plural(real, 'provider')}${soon > 0 ? translate({ message: ', and {soon} coming soon' }, { soon }) : ''}.`;
  }
  const complete = matches.filter(isComplete).length;
  const what =
    ['the required field', 'both required fields'][required - 1] ??
    translate({ message: 'all {required} required fields' }, { required });
  return translate(
    { message: '{complete} of {providers} {have} {what}.' },
    {
      complete: complete.toLocaleString('en'),
      providers: plural(real, 'provider'),
      have: complete === 1 ? 'has' : 'have',
      what,
    },
  );
}
