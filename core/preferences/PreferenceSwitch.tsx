import type { ReactNode } from 'react';
import { preferences, type PreferenceName } from './preferences';

interface Props {
  name: PreferenceName;
  label: string;
  /** The values to offer, the default first. All of the preference's, unless given. */
  values?: string[];
  look?: 'segments' | 'tabs';
}

/** Plain buttons that clientModule.ts brings to life, so they work in static HTML too. */
export function PreferenceSwitch({ name, label, values, look = 'segments' }: Props): ReactNode {
  const labels: Record<string, string> = preferences[name];
  return (
    <div className={`switch switch-${look}`} role="group" aria-label={label} data-chrome="">
      {(values ?? Object.keys(labels)).map((value, index) => (
        <button
          key={value}
          type="button"
          data-choose={name}
          value={value}
          aria-pressed={index === 0}
          suppressHydrationWarning
        >
          {labels[value]}
        </button>
      ))}
    </div>
  );
}
