import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import type { Field } from '../../../core/coverage/fields';
import { fieldsThatAre, type Provider } from '../../../core/coverage/provider';
import { useCoverage } from '../useCoverage';

/** How a provider stands against the required fields. `isNamed` lists the fields too. */
export function Verdict({ match, isNamed }: { match: Match; isNamed?: boolean }): ReactNode {
  const { missing, unknown } = match;
  const part = (fields: Field[], className: string, label: string): ReactNode =>
    fields.length > 0 && (
      <>
        <span className={className}>{label}</span>{' '}
        {isNamed && `${fields.map(({ id }) => id).join(', ')} `}
      </>
    );
  if (missing.length + unknown.length === 0)
    return (
      <span className="label label-good">
        <Translate>Has all</Translate>
      </span>
    );
  return (
    <>
      {part(
        missing,
        'label label-bad',
        translate({ message: 'Missing {count}' }, { count: missing.length }),
      )}
      {part(unknown, 'label', translate({ message: 'Unknown {count}' }, { count: unknown.length }))}
    </>
  );
}

export function scoreOf({ analysis: { stats } }: Provider): string {
  return `${stats.supportedFieldCount}/${stats.totalFieldCount}`;
}

/** Stands beside a percentage, which counts these fields as little as unsupported ones. */
export function Unknowns({ provider }: { provider: Provider }): ReactNode {
  const { fields } = useCoverage().catalog;
  if (!provider.unknown || provider.isDummy) return null;
  const count = fieldsThatAre('unknown', provider, fields).length;
  return <small>{translate({ message: '{count} unknown' }, { count })}</small>;
}

export const noData = translate({ message: 'No data yet' });
