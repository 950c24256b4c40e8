import Translate from '@docusaurus/Translate';
import clsx from 'clsx';
import { useMemo, type ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import { capitalise } from '../../../core/coverage/plural';
import { firstRows, useAfterPaint } from '../useAfterPaint';
import { useCoverage } from '../useCoverage';
import type { ViewState } from '../useView';
import { ProviderRow } from './ProviderRow';
import styles from './styles.module.css';

interface Props {
  matches: Match[];
  state: ViewState;
}

// Rows are keyed by position: a filter then rewrites them instead of replacing them all.
export function ProviderTable({ matches, state }: Props): ReactNode {
  const { noun, fullPlural, capabilities } = useCoverage().catalog;
  const { view, isLive, change } = state;
  const rows = useMemo(
    () => matches.map((match) => ({ match, required: view.require, isLive })),
    [matches, view, isLive],
  );
  const laterRows = useAfterPaint(rows).slice(firstRows, rows.length);
  return (
    <div
      className={clsx('table-scroll', styles.providers)}
      role="region"
      aria-label={capitalise(fullPlural)}
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{capitalise(noun)}</th>
            {view.require.length > 0 && (
              <th scope="col">
                <Translate>Required fields</Translate>
              </th>
            )}
            <th scope="col" className={styles.scoreHead}>
              <Translate>Fields supported</Translate>
            </th>
            <th scope="col">
              <Translate>Categories</Translate>
            </th>
            {capabilities.length > 0 && (
              <th scope="col">
                <Translate>Capabilities</Translate>
              </th>
            )}
            <th scope="col">
              <Translate>Checked</Translate>
            </th>
          </tr>
        </thead>
        {/* Search has a record for each provider, on every page of the list. */}
        <tbody data-search="off">
          {[...rows.slice(0, firstRows), ...laterRows].map((row, position) => (
            <ProviderRow
              key={position}
              {...row}
              isTicked={view.compare.includes(row.match.provider)}
              change={change}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}
