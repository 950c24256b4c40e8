import { translate } from '@docusaurus/Translate';
import { useBaseUrlUtils } from '@docusaurus/useBaseUrl';
import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { methodClass } from '../../core/openapi/reference/methodClass';
import { twinsAmong, type EntryListItem } from '../../core/pages/entryPage';
import { useRoutedLinks } from '../blocks/useRoutedLinks';
import { useSitePath } from '../products/usePageScope';
import { keepInView } from '../shell/Outline/followReading';
import outline from '../shell/Outline/styles.module.css';
import styles from './styles.module.css';

/** Each page mounts the list afresh, and it must look as the reader left it. */
const kept = { query: '', scrollTop: 0, openGroups: new Set<string>() };

const keepQuery = (query: string): string => (kept.query = query);

function matches({ title, method, target, group }: EntryListItem, query: string): boolean {
  const text = `${title} ${method} ${target} ${group}`.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function byGroup(items: EntryListItem[]): Map<string, EntryListItem[]> {
  const groups = new Map<string, EntryListItem[]>();
  for (const item of items) groups.set(item.group, [...(groups.get(item.group) ?? []), item]);
  return groups;
}

/** Puts the column back where it was, and then makes sure that the open page's row shows. */
function holdPosition(box: HTMLElement | null): (() => void) | undefined {
  const column = box?.closest('nav');
  const link = box?.querySelector('[aria-current]');
  if (!column) return undefined;
  if (link) {
    column.scrollTop = kept.scrollTop;
    keepInView(link);
  }
  const note = (): void => void (kept.scrollTop = column.scrollTop);
  column.addEventListener('scroll', note, { passive: true });
  return () => column.removeEventListener('scroll', note);
}

export function FilteredEntries({ items }: { items: EntryListItem[] }): ReactNode {
  const [query, setQuery] = useState(kept.query);
  const current = decodeURI(useSitePath());
  // A reader who comes to a page by another way than the filter still sees where they are.
  const [isArriving, setArriving] = useState(true);
  const found = items.filter(
    (item) => matches(item, query) || (isArriving && item.path === current),
  );

  return (
    <div ref={holdPosition} className={styles.entries} onClick={useRoutedLinks()}>
      <input
        type="search"
        aria-label={translate({ message: 'Filter this reference' })}
        placeholder={translate({ message: 'Filter' })}
        value={query}
        onChange={({ target }) => {
          setQuery(keepQuery(target.value));
          setArriving(false);
        }}
      />
      <p className="quiet-note" role="status">
        {found.length === 0 && translate({ message: 'No results found' })}
      </p>
      {[...byGroup(found)].map(([title, members]) => (
        <Group
          key={`${title} ${query === ''}`}
          {...{ title, members, current }}
          isFiltered={query !== ''}
        />
      ))}
    </div>
  );
}

function Path({ target }: { target: string }): ReactNode {
  return (
    <small className="entry-twin">
      {target.split(/(?=\/)/).map((segment, index) => (
        <Fragment key={index}>
          {segment}
          <wbr />
        </Fragment>
      ))}
    </small>
  );
}

interface GroupProps {
  title: string;
  members: EntryListItem[];
  current: string;
  isFiltered: boolean;
}

function Group({ title, members, current, isFiltered }: GroupProps): ReactNode {
  const [isOpen, setOpen] = useState(
    isFiltered || kept.openGroups.has(title) || members.some(({ path }) => path === current),
  );
  const { withBaseUrl } = useBaseUrlUtils();
  const hasTwin = twinsAmong(members);
  useEffect(() => {
    if (!isFiltered) kept.openGroups[isOpen ? 'add' : 'delete'](title);
  }, [isFiltered, isOpen, title]);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} <small>{members.length}</small>
      </summary>
      <ul className={outline.outline}>
        {(isOpen ? members : []).map(({ path, title: label, method, target }) => (
          <li key={path} data-level="2">
            {/* Not the router's Link, which would prefetch hundreds of pages. */}
            <a href={withBaseUrl(path)} aria-current={path === current ? 'location' : undefined}>
              <span>
                {label} {hasTwin(label) && <Path target={target} />}
              </span>{' '}
              {method && <span className={methodClass(method)}>{method}</span>}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}
