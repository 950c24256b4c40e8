import { ifAllowed } from './ifAllowed';

/** "refused" is the browser's own signal, which no choice on the page overrides. */
export type Consent = 'on' | 'off' | 'refused';

/** A released format. It holds no token, so a choice outlives a change of project. */
const key = 'docs.analytics';
const cookieSeconds = 365 * 24 * 60 * 60;

const listeners = new Set<(cause?: Event) => void>();
let isOffForThisVisit = false;

export function readConsent(): Consent {
  const { doNotTrack, globalPrivacyControl } = navigator as Navigator & {
    globalPrivacyControl?: boolean;
  };
  if (globalPrivacyControl || doNotTrack === '1' || doNotTrack === 'yes') return 'refused';
  return isOffForThisVisit || isStoredOff() ? 'off' : 'on';
}

export function chooseConsent(choice: 'on' | 'off'): void {
  const isOff = choice === 'off';
  ifAllowed(() => (isOff ? localStorage.setItem(key, 'off') : localStorage.removeItem(key)));
  // With localStorage blocked or full the library still tracks by cookie, so the choice uses one.
  if (!isOff || !isStoredOff()) {
    ifAllowed(() => (document.cookie = `${key}=off;path=/;max-age=${isOff ? cookieSeconds : 0}`));
  }
  isOffForThisVisit = isOff && !isStoredOff();
  listeners.forEach((listener) => listener());
}

/** Also reports a choice made in another tab, or while this page sat in the back/forward cache. */
export function onConsent(listener: (cause?: Event) => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  window.addEventListener('pageshow', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
    window.removeEventListener('pageshow', listener);
  };
}

function isStoredOff(): boolean {
  return Boolean(
    ifAllowed(() => localStorage.getItem(key) === 'off') ||
    ifAllowed(() => document.cookie.split('; ').includes(`${key}=off`)),
  );
}
