import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { CSSProperties, ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import type { Catalog } from '../../../core/coverage/fields';
import { anchorOf } from '../../../core/coverage/ids';
import { hasData, supports, type Provider } from '../../../core/coverage/provider';
import { profilePath } from '../paths';
import { Day } from '../Results/Day';
import { Logo } from '../Results/Logo';
import { noData, scoreOf, Unknowns, Verdict } from '../Results/Standing';
import { useCoverage } from '../useCoverage';
import type { ViewState } from '../useView';
import { toggled } from '../../../core/coverage/view';
import styles from './styles.module.css';

export function ProviderRow({ match, state }: { match: Match; state: ViewState }): ReactNode {
  const { provider } = match;
  const { name, isDummy, analysis, capabilities } = provider;
  const { view, change } = state;
  const percent = analysis.stats.percentFieldsSupported;
  const coverage = useCoverage();
  const { catalog } = coverage;
  const offers = catalog.capabilities.filter((_, index) => capabilities[index]);

  return (
    // Without JavaScript, a provider's address leads to its row.
    <tr id={state.isLive ? undefined : anchorOf(provider)}>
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
          {isDummy ? name : <Link to={profilePath(coverage, provider, view.require)}>{name}</Link>}
        </span>
      </th>
      {view.require.length > 0 && (
        <td className={styles.required}>{!isDummy && <Verdict match={match} isNamed />}</td>
      )}
      <td>
        {(isDummy || hasData(provider)) && (
          <span className={styles.score} style={{ '--share': `${percent}%` } as CSSProperties}>
            {!isDummy && <strong>{`${percent}%`}</strong>} {scoreOf(provider)}{' '}
            <Unknowns provider={provider} />
          </span>
        )}
      </td>
      <td className={styles.words}>{categoriesOf(provider, catalog)}</td>
      {catalog.capabilities.length > 0 && (
        <td className={styles.words}>
          {offers.map(({ label }) => label).join(', ') ||
            (!isDummy && translate({ message: 'None listed' }))}
        </td>
      )}
      <td className={styles.date}>{!isDummy && <Day date={provider.updatedAt} isShort />}</td>
    </tr>
  );
}

function categoriesOf(provider: Provider, { categories, fields }: Catalog): ReactNode {
  if (provider.isDummy)
    return (
      <span className="label label-accent">
        <Translate>Coming soon</Translate>
      </span>
    );
  if (!hasData(provider)) return <span className="label">{noData}</span>;
  const supported = categories
    .filter(({ id }) => fields.some((field) => field.category === id && supports(provider, field)))
    .map(({ label }) => label);
  if (supported.length === categories.length && categories.length > 1)
    return translate({ message: 'All {count} categories' }, { count: categories.length });
  const none = provider.unknown
    ? translate({ message: 'None known' })
    : translate({ message: 'None' });
  return supported.join(', ') || none;
}
