import type { ReactNode } from 'react';
import { preferences, type PreferenceName } from './preferences';

interface Props {
  name: PreferenceName;
  label: string;

  look?: 'segments' | 'tabs';
}

/** Plain buttons that clientModule.ts brings to life, so they work in static HTML too. */
export function PreferenceSwitch({ name, label, look = 'segments' }: Props): ReactNode {
  return (
    <div className={`switch switch-${look}`} role="group" aria-label={label} data-chrome="">
      {Object.entries(preferences[name]).map(([value, text], index) => (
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
