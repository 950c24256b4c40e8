/** Each preference's values and their labels. The first value is the default. */
export const preferences = {
  theme: { light: 'Light', dark: 'Dark' },
  environment: { sandbox: 'Sandbox', production: 'Production' },
  language: { curl: 'curl', javascript: 'JavaScript', python: 'Python', kotlin: 'Kotlin' },
  platform: {
    web: 'Web',
    ios: 'iOS',
    android: 'Android',
    'react-native': 'React Native',
    flutter: 'Flutter',
    webview: 'WebView',
  },
} as const;

export type PreferenceName = keyof typeof preferences;

export type PreferenceValue<Name extends PreferenceName> = keyof (typeof preferences)[Name] &
  string;

/** The selected product is stored too, but its values are the owner's. */
export type StoredName = PreferenceName | 'product';

export type Environment = PreferenceValue<'environment'>;

/** Released formats: a stored key or value can only change together with a migration. */
export const storageKeys: Record<StoredName, string> = {
  theme: 'theme',
  product: 'docs.product',
  environment: 'docs.environment',
  language: 'docs.language',
  platform: 'docs.platform',
};

export function valuesOf<Name extends PreferenceName>(name: Name): PreferenceValue<Name>[] {
  return Object.keys(preferences[name]) as PreferenceValue<Name>[];
}

/** The values that each stored preference may have. */
export function storedValues(products: { id: string }[], name: StoredName): string[] {
  return name === 'product' ? products.map(({ id }) => id) : valuesOf(name);
}
