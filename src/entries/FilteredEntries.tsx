import { translate } from '@docusaurus/Translate';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { EntryListItem } from '../../core/pages/entryPage';
import { useRoutedLinks } from '../blocks/useRoutedLinks';
import { useSitePath } from '../products/usePageScope';
import { keepInView } from '../shell/Outline/followReading';
import outline from '../shell/Outline/styles.module.css';
import styles from './styles.module.css';

const kept = { query: '' };

const keepQuery = (query: string): string => (kept.query = query);

function matching(items: EntryListItem[], query: string): Map<string, EntryListItem[]> {
  const words = query.toLowerCase().split(/\s+/);
  const groups = new Map<string, EntryListItem[]>();
  for (const item of items) {
    const text = `${item.title} ${item.method} ${item.target} ${item.group}`.toLowerCase();
    if (!words.every((word) => text.includes(word))) continue;
    groups.set(item.group, [...(groups.get(item.group) ?? []), item]);
  }
  return groups;
}

export function FilteredEntries({ items }: { items: EntryListItem[] }): ReactNode {
  const [query, setQuery] = useState(kept.query);
  const current = decodeURI(useSitePath());
  const box = useRef<HTMLDivElement>(null);
  const groups = matching(items, query);
  useEffect(() => {
    const link = box.current?.querySelector('[aria-current]');
    if (link) keepInView(link);
  }, []);

  return (
    <div ref={box} className={styles.entries} onClick={useRoutedLinks()}>
      <input
        type="search"
        aria-label={translate({ message: 'Filter this reference' })}
        placeholder={translate({ message: 'Filter' })}
        value={query}
        onChange={({ target }) => setQuery(keepQuery(target.value))}
      />
      <p className="quiet-note" role="status">
        {groups.size === 0 && translate({ message: 'No results found' })}
      </p>
      {[...groups].map(([title, members]) => (
        <Group
          key={`${title} ${query === ''}`}
          {...{ title, members, current }}
          startsOpen={query !== '' || members.some(({ path }) => path === current)}
        />
      ))}
    </div>
  );
}

interface GroupProps {
  title: string;
  members: EntryListItem[];
  current: string;
  startsOpen: boolean;
}

function Group({ title, members, current, startsOpen }: GroupProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const { withBaseUrl } = useBaseUrlUtils();
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} <small>{members.length}</small>
      </summary>
      <ul className={outline.outline}>
        {(isOpen ? members : []).map(({ path, title: label, method }) => (
          <li key={path} data-level="2">
            {/* Not the router's Link, which would prefetch hundreds of pages. */}
            <a href={withBaseUrl(path)} aria-current={path === current ? 'location' : undefined}>
              {label} {method && <span className="label">{method}</span>}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
