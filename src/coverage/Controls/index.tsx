import Translate, { translate } from '@docusaurus/Translate';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import type { Provider } from '../../../core/coverage/provider';
import { useWords } from '../useCoverage';
import type { ViewState } from '../useView';
import { sortLabels, toggled, type View } from '../../../core/coverage/view';
import { Chips } from './Chips';
import { FieldPicker } from './FieldPicker';
import { ProviderPicker } from './ProviderPicker';
import styles from './styles.module.css';

interface Props {
  state: ViewState;
  /** The providers to choose from, on a page that has no other way to pick them. */
  comparable?: Provider[];
  children?: ReactNode;
}

export function Controls({ state, comparable, children }: Props): ReactNode {
  const { view, change } = state;
  const words = useWords();
  const panels = {
    fields: translate({ message: 'Required fields' }),
    providers: translate({ message: 'Compare {providers}' }, words),
  };
  const [open, setOpen] = useState<string>();
  const opener = (label: string, chosen: number): ReactNode => (
    <button
      type="button"
      className={clsx('action', styles.opener)}
      aria-expanded={open === label}
      onClick={() => setOpen(open === label ? undefined : label)}
    >
      {label} {chosen > 0 && <span className="label label-accent">{chosen}</span>}
    </button>
  );

  return (
    <div
      className="needs-script"
      data-chrome=""
      data-markdown-ignore=""
      onKeyDown={({ key, currentTarget }) => {
        if (key !== 'Escape' || !open) return;
        currentTarget.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
        setOpen(undefined);
      }}
    >
      <div className={styles.row}>
        <label className={styles.filter}>
          <Icon name="search" size={16} />
          <input
            type="search"
            aria-label={translate({ message: 'Filter {providers} by name' }, words)}
            placeholder={translate({ message: 'Filter by name' })}
            maxLength={200}
            value={view.q}
            onChange={({ target }) => change({ q: target.value })}
          />
        </label>
        <label className={styles.setting}>
          <Translate>Sort</Translate>
          <select
            value={view.sort}
            onChange={({ target }) => change({ sort: target.value as View['sort'] })}
          >
            {Object.entries(sortLabels).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {children}
        {opener(panels.fields, view.require.length)}
        {comparable && opener(panels.providers, view.compare.length)}
      </div>
      {open === panels.fields && <FieldPicker {...state} />}
      {open === panels.providers && comparable && (
        <ProviderPicker
          providers={comparable}
          chosen={view.compare}
          onToggle={(provider) => change({ compare: toggled(view.compare, provider), q: '' })}
        />
      )}
      <Chips
        label={translate({ message: 'Required' })}
        items={view.require}
        nameOf={({ id }) => id}
        onChange={(require) => change({ require })}
      >
        <label className={styles.option}>
          <input
            type="checkbox"
            checked={view.show === 'complete'}
            onChange={({ target }) => change({ show: target.checked ? 'complete' : 'all' })}
          />
          {translate({ message: 'Only {providers} with all of them' }, words)}
        </label>
      </Chips>
      {comparable && (
        <Chips
          label={translate({ message: 'Comparing' })}
          items={view.compare}
          nameOf={({ name }) => name}
          onChange={(compare) => change({ compare })}
        />
      )}
    </div>
  );
}
