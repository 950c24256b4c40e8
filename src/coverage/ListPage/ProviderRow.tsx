import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { CSSProperties, ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import { categories } from '../../../core/coverage/fields';
import { detailPath } from '../Frame';
import { hasData, supports, type Provider } from '../../../core/coverage/provider';
import { Logo } from '../Results/Logo';
import { missingNames, scoreOf, Verdict } from '../Results/Standing';
import type { ViewState } from '../useView';
import { defaultView, toggled, toSearch } from '../../../core/coverage/view';
import styles from './styles.module.css';

export function ProviderRow({ match, state }: { match: Match; state: ViewState }): ReactNode {
  const { provider } = match;
  const { name, isDummy, analysis, capabilities } = provider;
  const { view, change } = state;
  const percent = analysis.stats.percentFieldsSupported;
  const alone = toSearch({ ...defaultView, min: 0, require: view.require, compare: [provider] });
  const offers = [
    capabilities.userlink.directDeposit && translate({ message: 'Direct deposit' }),
    capabilities.userlink.payrollData && translate({ message: 'Payroll data' }),
  ];

  return (
    <tr>
      <th scope="row">
        <span className={styles.name}>
          <input
            type="checkbox"
            className="needs-script"
            data-chrome=""
            aria-label={translate({ message: 'Compare {name}' }, { name })}
            disabled={isDummy}
            checked={view.compare.includes(provider)}
            onChange={() => change({ compare: toggled(view.compare, provider), page: view.page })}
          />
          <Logo provider={provider} />
          {isDummy ? name : <Link to={detailPath + alone}>{name}</Link>}
        </span>
      </th>
      {view.require.length > 0 && (
        <td className={styles.required}>
          {!isDummy && <Verdict {...match} />}{' '}
          {!isDummy && hasData(provider) && missingNames(match)}
        </td>
      )}
      <td>
        {(isDummy || hasData(provider)) && (
          <span className={styles.score} style={{ '--share': `${percent}%` } as CSSProperties}>
            {!isDummy && <strong>{`${percent}%`}</strong>} {scoreOf(provider)}
          </span>
        )}
      </td>
      <td className={styles.words}>{categoriesOf(provider)}</td>
      <td className={styles.words}>
        {offers.filter(Boolean).join(', ') || (!isDummy && translate({ message: 'None' }))}
      </td>
    </tr>
  );
}

function categoriesOf(provider: Provider): ReactNode {
  if (provider.isDummy)
    return (
      <span className="label label-accent">
        <Translate>Coming soon</Translate>
      </span>
    );
  if (!hasData(provider))
    return (
      <span className="label">
        <Translate>No data yet</Translate>
      </span>
    );
  const supported = categories
    .filter(({ fields }) => fields.some((field) => supports(provider, field)))
    .map(({ label }) => label);
  if (supported.length === categories.length)
    return translate({ message: 'All {count} categories' }, { count: categories.length });
  return supported.join(', ') || translate({ message: 'None' });
}
