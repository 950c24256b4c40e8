import type { ReactNode } from 'react';
import { preferences, type PreferenceName } from './preferences';

interface Props {
  name: PreferenceName;
  label: string;
  /** The values to offer; all by default. */
  values?: readonly string[];
  look?: 'segments' | 'tabs';
}

/** Plain buttons that clientModule.ts brings to life, so they work in static HTML too. */
export function PreferenceSwitch({ name, label, values, look = 'segments' }: Props): ReactNode {
  const options = Object.entries(preferences[name]).filter(
    ([value]) => values?.includes(value) ?? true,
  );
  return (
    <div className={`switch switch-${look}`} role="group" aria-label={label} data-chrome="">
      {options.map(([value, text], index) => (
        <button
          key={value}
          type="button"
          data-choose={name}
          value={value}
          aria-pressed={index === 0}
          suppressHydrationWarning
        >
          {text}
        </button>
      ))}
    </div>
  );
}
