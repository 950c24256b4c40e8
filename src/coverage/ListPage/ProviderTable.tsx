import Translate, { translate } from '@docusaurus/Translate';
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
      aria-label={translate({ message: 'Payroll providers' })}
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">
              <Translate>Provider</Translate>
            </th>
            {state.view.require.length > 0 && (
              <th scope="col">
                <Translate>Required fields</Translate>
              </th>
            )}
            <th scope="col">
              <Translate>Fields supported</Translate>
            </th>
            <th scope="col">
              <Translate>Categories</Translate>
            </th>
            <th scope="col">
              <Translate>Capabilities</Translate>
            </th>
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
