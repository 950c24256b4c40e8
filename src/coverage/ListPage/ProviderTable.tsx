import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import type { ViewState } from '../useView';
import { ProviderRow } from './ProviderRow';
import styles from './styles.module.css';

interface Props {
  matches: Match[];
  state: ViewState;
}

// Rows are keyed by position: a filter then rewrites them instead of replacing them all.
export function ProviderTable({ matches, state }: Props): ReactNode {
  return (
    <div
      className={clsx('table-scroll', styles.providers)}
      role="region"
      aria-label="Payroll providers"
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">Provider</th>
            {state.view.require.length > 0 && <th scope="col">Required fields</th>}
            <th scope="col">Fields supported</th>
            <th scope="col">Categories</th>
            <th scope="col">Capabilities</th>
          </tr>
        </thead>
        <tbody>
          {matches.map((match, position) => (
            <ProviderRow key={position} match={match} state={state} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
