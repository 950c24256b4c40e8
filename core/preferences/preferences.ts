/** Each preference's values and their labels. The first value is the default. */
export const preferences = {
  theme: { light: 'Light', dark: 'Dark' },
  environment: { sandbox: 'Sandbox', production: 'Production' },
  language: {
    curl: 'curl',
    javascript: 'JavaScript',
    python: 'Python',
    kotlin: 'Kotlin',
    go: 'Go',
    java: 'Java',
  },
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

/**
 * Holds the servers that the reader chose, the latest first, with spaces between them. The word
 * "environment" stands for Sandbox or Production, whichever that preference names.
 */
export const serversKey = 'docs.servers';

export function valuesOf<Name extends PreferenceName>(name: Name): PreferenceValue<Name>[] {
  return Object.keys(preferences[name]) as PreferenceValue<Name>[];
}

/** The values that each stored preference may have. */
export function storedValues(
  { products, sampleLanguages }: { products: { id: string }[]; sampleLanguages: string[] },
  name: StoredName,
): string[] {
  if (name === 'product') return products.map(({ id }) => id);
  return name === 'language' ? sampleLanguages : valuesOf(name);
}
