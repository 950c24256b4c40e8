import { translate } from '@docusaurus/Translate';
import { useState, type ReactNode } from 'react';
import type { Field } from '../../../core/coverage/fields';
import { findFields } from '../../../core/coverage/findFields';
import { toggled } from '../../../core/coverage/view';
import { useCoverage } from '../useCoverage';
import { Panel } from './Panel';
import styles from './styles.module.css';

interface Props {
  chosen: Field[];
  onChange: (chosen: Field[]) => void;
}

export function FieldPicker({ chosen, onChange }: Props): ReactNode {
  const [query, setQuery] = useState('');
  const groups = findFields(query, useCoverage().catalog);

  return (
    <Panel
      label={translate({ message: 'Find a field' })}
      query={query}
      onQuery={setQuery}
      isEmpty={groups.length === 0}
    >
      {groups.map(({ label, found }) => (
        <fieldset key={label} className={styles.options}>
          <legend>{label}</legend>
          {found.map((field) => (
            <label key={field.id} className={styles.option}>
              <input
                type="checkbox"
                checked={chosen.includes(field)}
                onChange={() => onChange(toggled(chosen, field))}
              />
              {field.label ?? field.name}
            </label>
          ))}
        </fieldset>
      ))}
    </Panel>
  );
}
