import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import { isComplete, type Match } from '../../../core/coverage/applyView';
import { scoreOf, Verdict } from '../Results/Standing';
import { useWords } from '../useCoverage';
import styles from './styles.module.css';

/** What the matrix cannot show: required fields that the view hides, and providers yet to come. */
export function Footnotes({ matches }: { matches: Match[] }): ReactNode {
  const soon = matches.map(({ provider }) => provider).filter(({ isDummy }) => isDummy);
  const lacking = matches.filter((match) => !match.provider.isDummy && !isComplete(match));
  const words = useWords();
  return (
    <div className={styles.footnotes} data-search="off">
      <p className="quiet-note" data-chrome="" data-markdown-ignore="">
        {translate(
          {
            message:
              'A tick means supported, a cross not supported, and a dot unknown. “Supported by” counts all {providers}, whatever the filter.',
          },
          words,
        )}
      </p>
      {lacking.length > 0 && (
        <>
          <h2>
            <Translate>Required fields that are missing or unknown</Translate>
          </h2>
          <ul>
            {lacking.map((match) => (
              <li key={match.provider._id}>
                <strong>{match.provider.name}</strong>: <Verdict match={match} isNamed />
              </li>
            ))}
          </ul>
        </>
      )}
      {soon.length > 0 && (
        <ul aria-label={translate({ message: '{Providers} coming soon' }, words)}>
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
