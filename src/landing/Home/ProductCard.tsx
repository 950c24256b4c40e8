import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { Icon } from '../../icons/Icon';
import { products, type ProductId } from '../../../core/products/products';
import { selectProduct } from '../../products/selectProduct';
import { ProductArt } from '../ProductArt';
import styles from './cards.module.css';

interface Props {
  product: ProductId;
  summary: string;
  offerings: [name: string, purpose: string, path: string][];
}

export function ProductCard({ product, summary, offerings }: Props): ReactNode {
  const { name, landing, isNew } = products[product];
  return (
    <section className={styles.card} data-accent={product}>
      <div className={styles.art} data-chrome="">
        <ProductArt product={product} />
      </div>
      <div className={styles.body}>
        <div className={styles.heading}>
          <h2>{name}</h2>
          {isNew && <span className="label label-accent">NEW</span>}
          <Link
            className="action action-primary"
            to={landing}
            onClick={() => selectProduct(product)}
          >
            Get Started <span className="visually-hidden">with {name}</span>
            <Icon name="arrow" size={16} />
          </Link>
        </div>
        <p>{summary}</p>
        <ul className={styles.offerings}>
          {offerings.map(([offering, purpose, path]) => (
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
