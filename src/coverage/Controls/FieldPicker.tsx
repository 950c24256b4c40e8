import { translate } from '@docusaurus/Translate';
import { memo, useState, type ReactNode } from 'react';
import type { Field } from '../../../core/coverage/fields';
import { findFields } from '../../../core/coverage/findFields';
import { toggled } from '../../../core/coverage/view';
import { useCoverage } from '../useCoverage';
import type { ViewState } from '../useView';
import { Panel } from './Panel';
import styles from './styles.module.css';

export function FieldPicker({ view, change }: ViewState): ReactNode {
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
            <Option key={field.id} {...{ field, change }} isChosen={view.require.includes(field)} />
          ))}
        </fieldset>
      ))}
    </Panel>
  );
}

interface OptionProps extends Pick<ViewState, 'change'> {
  field: Field;
  isChosen: boolean;
}

// React rewrites the attributes of each input that it renders, and the browser then restyles it.
const Option = memo(function Option({ field, isChosen, change }: OptionProps): ReactNode {
  return (
    <label className={styles.option}>
      <input
        type="checkbox"
        checked={isChosen}
        onChange={() => change(({ require }) => ({ require: toggled(require, field) }))}
      />
      {field.label ?? field.name}
    </label>
  );
});
