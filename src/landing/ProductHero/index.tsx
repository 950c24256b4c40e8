import type { ReactNode } from 'react';
import { CopyMarkdown } from '../../markdown/CopyMarkdown';
import { products } from '../../../core/products/products';
import { currentVersion } from '../../../core/products/scopeOfPath';
import { usePageScope } from '../../products/usePageScope';
import { ProductArt } from '../ProductArt';
import styles from './styles.module.css';

const subjects = { 'user-link': 'Payroll', 'pay-link': 'Merchants and subscriptions' };

export function ProductHero({
  title,
  description,
}: {
  title: string;
  description: string;
}): ReactNode {
  const scope = usePageScope();
  const product = scope.product ?? 'user-link';
  return (
    <header className={styles.hero}>
      <div className={styles.text}>
        <div className={styles.badges} data-chrome="">
          <span className="label label-accent">{subjects[product]}</span>
          {products[product].isNew && scope.version === currentVersion && (
            <span className="label label-accent">NEW</span>
          )}
        </div>
        <h1>{title}</h1>
        <p>{description}</p>
        <div data-chrome="">
          <CopyMarkdown />
        </div>
      </div>
      <ProductArt product={product} className={styles.art} />
    </header>
  );
}
