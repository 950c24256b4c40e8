import useIsomorphicLayoutEffect from '@docusaurus/useIsomorphicLayoutEffect';
import type { ReactNode } from 'react';
import { anchorPrefix } from '../../../core/coverage/ids';
import { defaultView } from '../../../core/coverage/view';

const attribute = 'data-coverage-held';

// The timer shows the default view after all, should the page's scripts never arrive.
const script = `{const isOpened=location.hash.startsWith('#${anchorPrefix}');
if(isOpened||/[?&](${Object.keys(defaultView).join('|')})=/.test(location.search)){
const root=document.documentElement;root.setAttribute('${attribute}',isOpened?'page':'');
setTimeout(()=>root.removeAttribute('${attribute}'),10000)}}`;

/** Static HTML has the default view. Under a query or a provider's anchor it waits, hidden, for React. */
export function HoldForQuery({ isLive }: { isLive: boolean }): ReactNode {
  useIsomorphicLayoutEffect(() => {
    if (isLive) document.documentElement.removeAttribute(attribute);
  }, [isLive]);
  return isLive ? null : (
    <script suppressHydrationWarning dangerouslySetInnerHTML={{ __html: script }} />
  );
}
