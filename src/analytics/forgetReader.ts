import { ifAllowed } from './ifAllowed';

/**
 * The library names its cookie `mp_` and this. Under the default name it would adopt, and then
 * delete, the cookie of a sibling site that uses the same project.
 */
export function persistenceName(token: string): string {
  return `${token}_mixpanel_docs`;
}

/**
 * Removes the id and every queue. The library cannot do it alone: it is never loaded for a reader
 * who opted out, and its own opt-out leaves the tab's id behind.
 */
export function forgetReader(token: string): void {
  const isOurs = (key: string): boolean =>
    /^(mp_|__mp|docs\.analytics\.)/.test(key) && key.includes(token);
  for (const name of ['localStorage', 'sessionStorage'] as const) {
    ifAllowed(() => {
      for (const key of Object.keys(window[name]).filter(isOurs)) window[name].removeItem(key);
    });
  }
  for (const name of [`mp_${persistenceName(token)}`, `__mp_opt_in_out_${token}`]) {
    ifAllowed(() => (document.cookie = `${name}=;path=/;max-age=0`));
  }
}
