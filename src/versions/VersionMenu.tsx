import Link from '@docusaurus/Link';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import styles from './styles.module.css';
import { useVersions } from './useVersions';

/** A disclosure of links, so it also works before and without JavaScript. */
export function VersionMenu(): ReactNode {
  const versions = useVersions();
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
      <summary className="action">
        <span className={styles.caption}>Version </span>
        <span className={styles.name}>{versions.find(({ isOpen }) => isOpen)?.label}</span>
      </summary>
      <ul aria-label="Versions">
        {versions.map(({ name, label, to, isCurrent, isOpen, hasPage }) => (
          <li key={name}>
            <Link to={to} aria-current={isOpen ? 'true' : undefined} onClick={close}>
              {label} {isCurrent && <span className="label label-good">Latest</span>}
              {!hasPage && <small>Does not have this page</small>}
            </Link>
          </li>
        ))}
      </ul>
    </details>
  );
}
