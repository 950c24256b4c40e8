import type { TOCItem } from '@docusaurus/mdx-loader';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { followReading } from './followReading';
import styles from './styles.module.css';

const escapeAttribute = (text: string): string =>
  text.replace(/[&"]/g, (c) => `&#${c.charCodeAt(0)};`);

/** The page's headings. One block of HTML, so that hundreds of operations cost React nothing. */
export function Outline({ toc }: { toc: readonly TOCItem[] }): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const html = useMemo(() => {
    const item = ({ id, level, value }: TOCItem): string =>
      `<li data-level="${level}"><a href="#${escapeAttribute(id)}">${value}</a></li>`;
    return { __html: toc.map(item).join('') };
  }, [toc]);
  useEffect(() => (list.current ? followReading(list.current) : undefined), [html]);

  return (
    <ul
      ref={list}
      className={styles.outline}
      dangerouslySetInnerHTML={html}
      suppressHydrationWarning
    />
  );
}
