import { translate } from '@docusaurus/Translate';
import clsx from 'clsx';
import { useRef, type ReactNode } from 'react';
import {
  isComplete,
  isOpen,
  matchProviders,
  type Match,
  type Page,
} from '../../../core/coverage/applyView';
import type { Catalog, Field } from '../../../core/coverage/fields';
import type { Provider } from '../../../core/coverage/provider';
import { useCoverage } from '../useCoverage';
import type { ViewState } from '../useView';
import { counted, wordsOf } from '../words';
import { Download } from './Download';
import { Empty } from './Empty';
import { Pager } from './Pager';
import styles from './styles.module.css';

interface Props {
  state: ViewState;
  /** The providers that the filters choose from. */
  pool: Provider[];
  /** On every page of results, not only the one on show. */
  matches: Match[];
  page: Page<Match>;
  /** The columns of the download. */
  fields: Field[];
  remark: ReactNode;
  children: ReactNode;
}

export function Results(props: Props): ReactNode {
  const { state, pool, matches, page, fields, remark, children } = props;
  const { view, change } = state;
  const { catalog } = useCoverage();
  const words = wordsOf(catalog);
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
          <strong>{answer(named, view.require.length, catalog)}</strong> {remark}
        </p>
        <div className={clsx('needs-script', styles.actions)} data-chrome="">
          <Pager
            label={translate({ message: 'Pages of {providers}' }, words)}
            page={page}
            onTurn={turnTo}
          />
          <Download providers={matches.map(({ provider }) => provider)} fields={fields} />
        </div>
      </div>
      {matches.length > 0 ? (
        children
      ) : (
        <Empty title={translate({ message: 'No results found' })}>
          {named.length > 0
            ? translate(
                {
                  message:
                    'No {provider} here is known to have all the required fields. Remove one to see more.',
                },
                words,
              )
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
          <Pager
            label={translate({ message: 'More {providers}' }, words)}
            page={page}
            onTurn={turnTo}
          />
        </div>
      )}
    </>
  );
}

function answer(matches: Match[], required: number, catalog: Catalog): string {
  const real = matches.filter(({ provider }) => !provider.isDummy).length;
  const soon = matches.length - real;
  if (required === 0) {
    return `${counted(real, catalog)}${soon > 0 ? translate({ message: ', and {soon} coming soon' }, { soon }) : ''}.`;
  }
  const complete = matches.filter(isComplete).length;
  const what =
    ['the required field', 'both required fields'][required - 1] ??
    translate({ message: 'all {required} required fields' }, { required });
  const open = matches.filter(isOpen).length.toLocaleString('en');
  const doubt = open === '0' ? '' : translate({ message: ' Unknown for {open}.' }, { open });
  return (
    translate(
      { message: '{complete} of {providers} {have} {what}.' },
      {
        complete: complete.toLocaleString('en'),
        providers: counted(real, catalog),
        have: complete === 1 ? 'has' : 'have',
        what,
      },
    ) + doubt
  );
}
