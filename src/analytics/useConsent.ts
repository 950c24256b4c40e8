import { usePluginData } from '@docusaurus/useGlobalData';
import { useSyncExternalStore } from 'react';
import { onConsent, readConsent, type Consent } from './consent';

/** "absent" on a site built without a token; "unknown" in static HTML and while hydrating. */
export function useConsent(): Consent | 'absent' | 'unknown' {
  const hasToken = Boolean(usePluginData('analytics'));
  return useSyncExternalStore<Consent | 'absent' | 'unknown'>(
    onConsent,
    () => (hasToken ? readConsent() : 'absent'),
    () => (hasToken ? 'unknown' : 'absent'),
  );
}
