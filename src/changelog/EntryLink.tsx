import useBaseUrl from '@docusaurus/useBaseUrl';
import MDXA from '@theme/MDXComponents/A';
import type { ComponentProps, ReactNode } from 'react';
import { isReferencePath } from '../../core/products/scope';
import { pageAddresses } from '../products/pages';
import { portal } from '../settings/portal';

/** An entry outlives the operations that it links to, and must not fail a later build for that. */
export function EntryLink(props: ComponentProps<'a'>): ReactNode {
  const [path = ''] = (props.href ?? '').split('#');
  const address = useBaseUrl(path);
  if (!path.startsWith('/') || !isReferencePath(portal.products, path)) return <MDXA {...props} />;
  if (!pageAddresses.has(address) && !pageAddresses.has(decodeURI(address))) return props.children;
  return <MDXA {...props} data-noBrokenLinkCheck />;
}
