import { translate } from '@docusaurus/Translate';
import { useState, type ReactNode } from 'react';
import { matchProviders } from '../../../core/coverage/applyView';
import type { Provider } from '../../../core/coverage/provider';
import { defaultView } from '../../../core/coverage/view';
import { useWords } from '../useCoverage';
import { Panel } from './Panel';
import styles from './styles.module.css';

interface Props {
  providers: Provider[];
  chosen: Provider[];
  onToggle: (provider: Provider) => void;
}

const listed = 60;

export function ProviderPicker({ providers, chosen, onToggle }: Props): ReactNode {
  const [query, setQuery] = useState('');
  const words = useWords();
  const found = matchProviders(providers, { ...defaultView, q: query })
    .map(({ provider }) => provider)
    .filter(({ isDummy }) => !isDummy);

  return (
    <Panel
      label={translate({ message: 'Find {aProvider}' }, words)}
      query={query}
      onQuery={setQuery}
      isEmpty={found.length === 0}
    >
      <fieldset className={styles.options}>
        <legend>
          {found.length > listed
            ? translate(
                { message: 'The first {listed} {providers}. Type to find more.' },
                { ...words, listed },
              )
            : words.Providers}
        </legend>
        {found.slice(0, listed).map((provider) => (
          <label key={provider._id} className={styles.option}>
            <input
              type="checkbox"
              checked={chosen.includes(provider)}
              onChange={() => onToggle(provider)}
            />
            {provider.name}
          </label>
        ))}
      </fieldset>
    </Panel>
  );
}
