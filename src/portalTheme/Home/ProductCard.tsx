import Translate from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { Icon } from '@portal/src/icons/Icon';
import type { HomePage } from '@portal/core/settings/homePage';
import { productOrFirst } from '@portal/src/settings/portal';
import { selectProduct } from '@portal/src/products/selectProduct';
import { ProductArt } from '@portal/src/landing/ProductArt';
import styles from './cards.module.css';

export function ProductCard({ id, summary, offerings }: HomePage['cards'][number]): ReactNode {
  const { name, landing, isNew, art } = productOrFirst(id);
  return (
    <section className={`${styles.card} ${styles.product}`} data-accent={id}>
      <div className={styles.art} data-chrome="" data-markdown-ignore="">
        <ProductArt art={art} />
      </div>
      <div className={styles.body}>
        <div className={styles.heading}>
          <h2>{name}</h2>
          {isNew && <span className="label label-accent">NEW</span>}{' '}
          <Link className="action action-primary" to={landing} onClick={() => selectProduct(id)}>
            <Translate>Get Started</Translate>{' '}
            <span className="visually-hidden">
              <Translate>with</Translate> {name}
            </span>
            <Icon name="arrow" size={16} />
          </Link>
        </div>
        {summary && <p>{summary}</p>}
        <ul className={styles.offerings}>
          {offerings.map(({ name: offering, purpose, path }) => (
            <li key={offering}>
              <Link to={path}>
                <strong>{offering}</strong> <span>{purpose}</span>
                <Icon name="arrow" size={16} />
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
