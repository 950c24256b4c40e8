import { translate } from '@docusaurus/Translate';
import styles from './styles.module.css';

/** Ask before any full page load: without a connection it would cost the reader the open page. */
export function isSiteUp(): Promise<boolean> {
  return fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
    ({ status }) => status < 500,
    () => false,
  );
}

/** Shows a note until the reader does something else, or the connection is back. */
export function sayOffline(): void {
  const note = Object.assign(document.createElement('p'), {
    role: 'alert',
    className: styles.note,
    textContent: translate({
      message: 'That page did not load. You may be offline. Check your connection and try again.',
    }),
  });
  document.body.append(note);
  for (const name of ['click', 'keydown', 'online'])
    addEventListener(name, () => note.remove(), { once: true, capture: true });
}
