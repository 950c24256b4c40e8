import Translate, { translate } from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { headingBeingRead } from '../place/reading';
import { useEntryOfPage } from '../products/usePageScope';
import { anchorTarget } from '../scrolling/revealAnchor';
import { sought } from './sought';
import styles from './styles.module.css';
import { useVersions } from './useVersions';

/** A disclosure of links, so it also works before and without JavaScript. */
export function VersionMenu(): ReactNode {
  const [reading, setReading] = useState<string>();
  const versions = useVersions(reading);
  const entry = useEntryOfPage();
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

  function notePlace(): void {
    const headings = [...document.querySelectorAll('#content article :is(h2, h3)[id]')];
    const heading = (entry && document.getElementById(entry.anchor)) ?? headingBeingRead(headings);
    const named = anchorTarget(location.hash);
    // A field that the address names is more exact than its heading, while it is on screen.
    const top = named?.getBoundingClientRect().top ?? -1;
    const anchor = named && top > 0 && top < innerHeight / 2 ? named.id : heading?.id;
    sought.current = heading && {
      anchor: heading.id,
      title: heading.textContent.replace('\u200b', ''),
    };
    setReading(anchor ? `#${anchor}` : '');
  }

  if (versions.length < 2) return null;
  return (
    <details ref={menu} className={styles.menu} onKeyDown={onKeyDown}>
      <summary className="action" onClick={notePlace}>
        <span className={styles.caption}>
          <Translate>Version</Translate>{' '}
        </span>
        <span className={styles.name}>{versions.find(({ isOpen }) => isOpen)?.label}</span>
      </summary>
      <ul aria-label={translate({ message: 'Versions' })}>
        {versions.map(({ name, label, to, isCurrent, isOpen, hasPage }) => (
          <li key={name}>
            <Link to={to} aria-current={isOpen ? 'true' : undefined} onClick={close}>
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
