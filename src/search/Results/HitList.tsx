import { translate } from '@docusaurus/Translate';
import type { MouseEvent, ReactNode } from 'react';
import { Icon, type IconName } from '../../icons/Icon';
import { currentVersion } from '../../../core/products/scope';
import { portal, productOrFirst } from '../../settings/portal';
import { groupByPage, type Hit, type Marked } from '../../../core/search/answer';
import type { RecordKind } from '../../../core/search/records';
import styles from './styles.module.css';

export const listId = 'search-results';
export const optionId = (position: number): string => `search-result-${position}`;

const icons: Partial<Record<RecordKind, IconName>> = {
  page: 'book',
  operation: 'arrow',
  event: 'bolt',
  object: 'code',
  field: 'code',
  value: 'code',
};

interface Props {
  /** In the order on show. */
  hits: Hit[];
  active: number;
  isStale: boolean;
  hrefOf: (hit: Hit) => string;
  onPoint: (position: number) => void;
  onChoose: (event: MouseEvent, hit: Hit) => void;
}

export function HitList({ hits, active, isStale, hrefOf, onPoint, onChoose }: Props): ReactNode {
  const { isPreview } = portal;
  const option = (hit: Hit): ReactNode => {
    const position = hits.indexOf(hit);
    return (
      // Not the router's Link, which would download every listed page.
      <a
        key={position}
        id={optionId(position)}
        role="option"
        aria-selected={position === active}
        tabIndex={-1}
        href={hrefOf(hit)}
        className={styles.hit}
        data-kind={hit.kind}
        onMouseMove={() => onPoint(position)}
        onClick={(event) => onChoose(event, hit)}
        onAuxClick={(event) => event.button === 1 && onChoose(event, hit)}
      >
        <Icon name={icons[hit.kind] ?? 'document'} size={16} />
        <span>
          {hit.trail.length > 0 && <span className={styles.trail}>{hit.trail.join(' › ')} </span>}
          <span className={styles.title}>{marks(hit.title)} </span>
          {hit.route && <span className={styles.route}>{marks(hit.route)} </span>}
          <span className={styles.snippet}>{marks(hit.snippet)}</span>
        </span>
      </a>
    );
  };

  return (
    <div
      id={listId}
      role="listbox"
      aria-label={translate({ message: 'Results' })}
      aria-busy={isStale}
      className={styles.list}
    >
      {groupByPage(hits).map((group, position) => {
        const [{ path, pageTitle, product, version }] = group;
        return (
          <div key={path} role="group" aria-labelledby={`search-group-${position}`}>
            <div id={`search-group-${position}`} role="presentation" className={styles.page}>
              {pageTitle}{' '}
              {product && !isPreview && (
                <span className="label label-accent" data-accent={product}>
                  {productOrFirst(product).name}
                  {version !== currentVersion && ` ${version}`}
                </span>
              )}
            </div>
            {group.map(option)}
          </div>
        );
      })}
    </div>
  );
}

function marks(pieces: Marked): ReactNode {
  return pieces.map((piece, position) =>
    position % 2 ? <mark key={position}>{piece}</mark> : piece,
  );
}
