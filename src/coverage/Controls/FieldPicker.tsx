import { useState, type ReactNode } from 'react';
import { categories, type Field } from '../../../core/coverage/fields';
import { toggled } from '../../../core/coverage/view';
import { Panel } from './Panel';
import styles from './styles.module.css';

interface Props {
  chosen: Field[];
  onChange: (chosen: Field[]) => void;
}

export function FieldPicker({ chosen, onChange }: Props): ReactNode {
  const [query, setQuery] = useState('');
  const words = query.toLowerCase().split(/\s+/);
  const groups = categories
    .map(({ label, fields }) => ({
      label,
      found: fields.filter(({ id }) =>
        words.every((word) => `${label} ${id}`.toLowerCase().includes(word)),
      ),
    }))
    .filter(({ found }) => found.length > 0);

  return (
    <Panel label="Find a field" query={query} onQuery={setQuery} isEmpty={groups.length === 0}>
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
              {field.name}
            </label>
          ))}
        </fieldset>
      ))}
    </Panel>
  );
}
