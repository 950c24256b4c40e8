import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import type { Match } from '../../../core/coverage/applyView';
import { hasData } from '../../../core/coverage/provider';
import { missingNames, scoreOf } from '../Results/Standing';
import styles from './styles.module.css';

/** What the matrix cannot show: missing fields that the view hides, and providers yet to come. */
export function Footnotes({ matches }: { matches: Match[] }): ReactNode {
  const soon = matches.map(({ provider }) => provider).filter(({ isDummy }) => isDummy);
  const lacking = matches.filter(
    ({ provider, missing }) => !provider.isDummy && missing.length > 0,
  );
  return (
    <div className={styles.footnotes}>
      <p className="quiet-note" data-chrome="" data-markdown-ignore="">
        <Translate>
          A tick means supported, a cross not supported, and a dot no data yet. “Supported by”
          counts all providers, whatever the filter.
        </Translate>
      </p>
      {lacking.length > 0 && (
        <>
          <h2>
            <Translate>Missing required fields</Translate>
          </h2>
          <ul>
            {lacking.map((match) => (
              <li key={match.provider._id}>
                <strong>{match.provider.name}</strong>:{' '}
                {hasData(match.provider)
                  ? missingNames(match)
                  : translate({ message: 'No data yet' })}
              </li>
            ))}
          </ul>
        </>
      )}
      {soon.length > 0 && (
        <ul aria-label={translate({ message: 'Providers coming soon' })}>
          {soon.map((provider) => (
            <li key={provider._id}>
              <strong>{provider.name}</strong> {scoreOf(provider)}{' '}
              <span className="label label-accent">
                <Translate>Coming soon</Translate>
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
