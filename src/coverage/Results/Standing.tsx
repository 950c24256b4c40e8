import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import { hasData, type Provider } from '../../../core/coverage/provider';

/** How a provider stands against the required fields. */
export function Verdict({ provider, missing }: Match): ReactNode {
  if (missing.length === 0)
    return (
      <span className="label label-good">
        <Translate>Has all</Translate>
      </span>
    );
  if (!hasData(provider))
    return (
      <span className="label">
        <Translate>Unknown</Translate>
      </span>
    );
  return (
    <span className="label label-bad">
      {translate({ message: 'Missing {count}' }, { count: missing.length })}
    </span>
  );
}

export function scoreOf({ analysis: { stats } }: Provider): string {
  return `${stats.supportedFieldCount}/${stats.totalFieldCount}`;
}

export const missingNames = ({ missing }: Match): string => missing.map(({ id }) => id).join(', ');
