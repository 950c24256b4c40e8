import useIsomorphicLayoutEffect from '@docusaurus/useIsomorphicLayoutEffect';
import type { ReactNode } from 'react';
import { defaultView } from '../../../core/coverage/view';

const attribute = 'data-coverage-held';

// The timer shows the default view after all, should the page's scripts never arrive.
const script = `if(/[?&](${Object.keys(defaultView).join('|')})=/.test(location.search)){
const root=document.documentElement;root.setAttribute('${attribute}','');
setTimeout(()=>root.removeAttribute('${attribute}'),10000)}`;

/** Static HTML has the default view. Under a query it stays hidden until React has applied that. */
export function HoldForQuery({ isLive }: { isLive: boolean }): ReactNode {
  useIsomorphicLayoutEffect(() => {
    if (isLive) document.documentElement.removeAttribute(attribute);
  }, [isLive]);
  return isLive ? null : (
    <script suppressHydrationWarning dangerouslySetInnerHTML={{ __html: script }} />
  );
}
