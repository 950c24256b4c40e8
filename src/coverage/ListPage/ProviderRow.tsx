import Translate, { translate } from '@docusaurus/Translate';
import { memo, type CSSProperties, type ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import type { Catalog, Field } from '../../../core/coverage/fields';
import { anchorOf } from '../../../core/coverage/ids';
import { hasData, supports, type Provider } from '../../../core/coverage/provider';
import { Day } from '../Results/Day';
import { Logo } from '../Results/Logo';
import { ProviderLink } from '../Results/ProviderLink';
import { noData, scoreOf, Unknowns, Verdict } from '../Results/Standing';
import { useCoverage } from '../useCoverage';
import type { ViewState } from '../useView';
import { toggled } from '../../../core/coverage/view';
import styles from './styles.module.css';

interface Props extends Pick<ViewState, 'change' | 'isLive'> {
  match: Match;
  required: Field[];
  isTicked: boolean;
}

export const ProviderRow = memo(function ProviderRow(props: Props): ReactNode {
  const { match, required, isTicked, isLive, change } = props;
  const { provider } = match;
  const { name, isDummy, analysis, capabilities } = provider;
  const percent = analysis.stats.percentFieldsSupported;
  const { catalog } = useCoverage();
  const offers = catalog.capabilities.filter((_, index) => capabilities[index]);

  return (
    // Without JavaScript, a provider's address leads to its row.
    <tr id={isLive ? undefined : anchorOf(provider)}>
      <th scope="row">
        <span className={styles.name}>
          <input
            type="checkbox"
            className="needs-script"
            data-chrome=""
            aria-label={translate({ message: 'Compare {name}' }, { name })}
            disabled={isDummy}
            checked={isTicked}
            onChange={() =>
              change(({ compare, page }) => ({ compare: toggled(compare, provider), page }))
            }
          />
          <Logo provider={provider} />
          {isDummy ? name : <ProviderLink {...{ provider, required }} />}
        </span>
      </th>
      {required.length > 0 && (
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
});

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
