import { useSyncExternalStore, type ReactNode } from 'react';
import { choosePreference, getPreference, onPreferenceChange } from './store';

// plugins/site puts this in the place of the theme's colour mode, which has a store of its own.

interface ColorMode {
  colorMode: string;
  colorModeChoice: string;
  setColorMode: (mode: string | null) => void;
}

export function useColorMode(): ColorMode {
  const colorMode = useSyncExternalStore(
    onPreferenceChange,
    () => getPreference('theme'),
    () => 'light',
  );
  const setColorMode: ColorMode['setColorMode'] = (mode) =>
    choosePreference(
      'theme',
      mode ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'),
    );
  return { colorMode, colorModeChoice: colorMode, setColorMode };
}

export const ColorModeProvider = ({ children }: { children: ReactNode }): ReactNode => children;
