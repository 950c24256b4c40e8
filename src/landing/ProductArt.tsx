import useBaseUrl from '@docusaurus/useBaseUrl';
import type { ReactNode } from 'react';
import type { Product } from '../../core/products/products';

/** A file of its own keeps the drawing out of every page's script. */
export function ProductArt({
  art,
  className,
}: {
  art: Product['art'];
  className?: string;
}): ReactNode {
  return (
    <svg className={className} viewBox="0 0 380 212" aria-hidden="true" data-chrome="">
      <use href={`${useBaseUrl('/img/product-art.svg')}#${art}`} />
    </svg>
  );
}
