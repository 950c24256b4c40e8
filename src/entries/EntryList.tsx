import useBaseUrl from '@docusaurus/useBaseUrl';
import { useEffect, useState, type ReactNode } from 'react';

/** Kept from page to page, so that the sidebar does not flash. */
const lists = new Map<string, ReactNode>();

/** The entries of a split reference. In every page's HTML, they would grow with the square of their number. */
export function EntryList({ file }: { file: string }): ReactNode {
  const url = useBaseUrl(`/${file}`);
  const [list, setList] = useState(lists.get(url));
  useEffect(() => {
    if (lists.has(url)) return;
    Promise.all([import('./FilteredEntries'), fetch(url).then((response) => response.json())])
      .then(([{ FilteredEntries }, items]) => {
        lists.set(url, <FilteredEntries items={items} />);
        setList(lists.get(url));
      })
      // The overview, which the sidebar links to, lists them too.
      .catch(() => undefined);
  }, [url]);
  return list;
}
