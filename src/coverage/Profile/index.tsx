import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import type { ReactNode } from 'react';
import { matchOf } from '../../../core/coverage/applyView';
import { byCategory, type Field } from '../../../core/coverage/fields';
import { anchorOf } from '../../../core/coverage/ids';
import { hasData, supportOf, type Provider } from '../../../core/coverage/provider';
import { toSearch, type View } from '../../../core/coverage/view';
import { CopyMarkdown } from '../../markdown/CopyMarkdown';
import { sampleNote } from '../Frame';
import { detailPath } from '../paths';
import { Day } from '../Results/Day';
import { Logo } from '../Results/Logo';
import { noData, scoreOf, Unknowns, Verdict } from '../Results/Standing';
import { useCoverage } from '../useCoverage';
import { supportWords, wordsOf } from '../words';
import styles from './styles.module.css';

const looks = { yes: 'label label-good', no: 'label label-bad', unknown: 'label' };

/** All that the list says of one provider. */
export function Profile({ provider, view }: { provider: Provider; view: View }): ReactNode {
  const coverage = useCoverage();
  const { catalog, links } = coverage;
  const { withBaseUrl } = useBaseUrlUtils();
  const { name, isDummy, updatedAt, note, fieldNotes, analysis } = provider;
  const offers = catalog.capabilities.filter((_, index) => provider.capabilities[index]);

  async function write(): Promise<string> {
    const { profileMarkdown } = await import('../../../core/coverage/toMarkdown');
    return profileMarkdown(provider, location.href, catalog);
  }

  function row(field: Field): ReactNode {
    const support = supportOf(provider, field);
    const [label, link] = [field.label ?? field.name, links[field.index]];
    return (
      <li key={field.id} data-required={view.require.includes(field) || undefined}>
        {link ? <a href={withBaseUrl(link)}>{label}</a> : <span>{label}</span>}{' '}
        <span className={looks[support]}>{supportWords[support]}</span>
        {fieldNotes?.[field.id] && <p>{fieldNotes[field.id]}</p>}
      </li>
    );
  }

  return (
    <article id={anchorOf(provider)} className={styles.profile}>
      <div className={styles.links} data-chrome="">
        <Link className="action" to={coverage.path + toSearch(view)}>
          {translate({ message: 'All {providers}' }, wordsOf(catalog))}
        </Link>
        {!isDummy && (
          <Link
            className="action"
            to={detailPath(coverage) + toSearch({ ...view, min: 0, compare: [provider] })}
          >
            <Translate>Compare with others</Translate>
          </Link>
        )}
        <CopyMarkdown write={write} />
      </div>
      <h1>
        <Logo provider={provider} /> {name}
      </h1>
      <p className={styles.score}>
        {isDummy ? (
          translate({ message: 'Coming soon' })
        ) : hasData(provider) ? (
          <>
            <strong>{`${analysis.stats.percentFieldsSupported}%`}</strong>{' '}
            {translate({ message: '{score} fields supported' }, { score: scoreOf(provider) })}{' '}
            <Unknowns provider={provider} />
          </>
        ) : (
          noData
        )}{' '}
        {offers.map(({ id, label }) => (
          <span key={id} className="label label-accent">
            {label}
          </span>
        ))}
      </p>
      <p className="quiet-note">
        {sampleNote}
        {updatedAt && translate({ message: 'Checked on ' })}
        <Day date={updatedAt} />.
      </p>
      {note && <p className={styles.note}>{note}</p>}
      {view.require.length > 0 && !isDummy && (
        <p>
          <Translate>Required fields</Translate>:{' '}
          <Verdict match={matchOf(provider, view)} isNamed />
        </p>
      )}
      <div className={styles.categories}>
        {byCategory(catalog, isDummy ? [] : catalog.fields).map(({ id, label, fields }) => (
          <section key={id}>
            <h2>{label}</h2>
            <ul>{fields.map(row)}</ul>
          </section>
        ))}
      </div>
    </article>
  );
}
