import type { ReactNode } from 'react';
import { CopyMarkdown } from '../../markdown/CopyMarkdown';
import { productOrFirst } from '../../settings/portal';
import { currentVersion } from '../../../core/products/scope';
import { usePageScope } from '../../products/usePageScope';
import { ProductArt } from '../ProductArt';
import styles from './styles.module.css';

export function ProductHero({
  title,
  description,
}: {
  title: string;
  description: string;
}): ReactNode {
  const scope = usePageScope();
  const { subject, isNew, art } = productOrFirst(scope.product);
  return (
    <header className={styles.hero}>
      <div className={styles.text}>
        <div className={styles.badges} data-chrome="">
          {subject && <span className="label label-accent">{subject}</span>}
          {isNew && scope.version === currentVersion && (
            <span className="label label-accent">NEW</span>
          )}
        </div>
        <h1>{title}</h1>
        <p>{description}</p>
        <div data-chrome="">
          <CopyMarkdown />
        </div>
      </div>
      <ProductArt art={art} className={styles.art} />
    </header>
  );
}
