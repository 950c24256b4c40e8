import type { ReactNode } from 'react';
import type { Html } from '../../../core/openapi/reference/model';

const wrappers = { p: '<p>', div: '<div class="description">' };

/** A description's one element. React can only fill an element, so the outer tag is its to write. */
export function Prose({ html }: { html: Html }): ReactNode {
  if (!html) return null;
  const Tag = html.startsWith(wrappers.p) ? 'p' : 'div';
  const __html = html.slice(wrappers[Tag].length, html.lastIndexOf('</'));
  return (
    <Tag
      className={Tag === 'div' ? 'description' : undefined}
      dangerouslySetInnerHTML={{ __html }}
    />
  );
}
