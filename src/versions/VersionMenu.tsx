import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import styles from './styles.module.css';
import { usePlaceInVersions } from './usePlaceInVersions';

/** A disclosure of links, so it also works before and without JavaScript. */
export function VersionMenu(): ReactNode {
  const { versions, aim, follow } = usePlaceInVersions();
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute('open');

  useEffect(() => {
    const closeFromOutside = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node)) close();
    };
    const events = ['pointerdown', 'focusin'];
    events.forEach((name) => document.addEventListener(name, closeFromOutside));
    return () => events.forEach((name) => document.removeEventListener(name, closeFromOutside));
  }, []);

  function onKeyDown(event: KeyboardEvent<HTMLDetailsElement>): void {
    if (!event.currentTarget.open) return;
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('summary, a')];
    const at = stops.indexOf(event.target as HTMLElement);
    const next = { ArrowDown: (at + 1) % stops.length, ArrowUp: at - 1, Escape: 0 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    stops.at(next)?.focus();
    if (event.key === 'Escape') close();
  }

  if (versions.length < 2) return null;
  return (
    <details ref={menu} className={styles.menu} onKeyDown={onKeyDown}>
      <summary className="action" onClick={aim}>
        <span className={styles.caption}>
          <Translate>Version</Translate>{' '}
        </span>
        <span className={styles.name}>{versions.find(({ isOpen }) => isOpen)?.label}</span>
      </summary>
      <ul aria-label={translate({ message: 'Versions' })} onClick={close}>
        {versions.map(({ name, label, to, isCurrent, isOpen, hasPage }) => (
          <li key={name}>
            <Link to={to} aria-current={isOpen ? 'true' : undefined} onClick={follow}>
              {label}{' '}
              {isCurrent && (
                <span className="label label-good">
                  <Translate>Latest</Translate>
                </span>
              )}
              {!hasPage && (
                <small>
                  <Translate>Does not have this page</Translate>
                </small>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </details>
  );
}
