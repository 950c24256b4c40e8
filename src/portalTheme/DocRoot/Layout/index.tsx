import type { Props } from '@theme/DocRoot/Layout';
import type { ReactNode } from 'react';

/** The sidebar is part of DocPage, which knows the page's outline. */
export default function DocRootLayout({ children }: Props): ReactNode {
  return children;
}
