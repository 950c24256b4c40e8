import Translate from '@docusaurus/Translate';
import Link from '@docusaurus/Link';
import type { ReactNode } from 'react';
import { Icon } from '@portal/src/icons/Icon';
import { portal } from '@portal/src/settings/portal';
import styles from './cards.module.css';

const matrix = ['111111011111', '110111111011', '111011101110', '101110110100'];

export function CoverageCard({ summary }: { summary: string }): ReactNode {
  const [explorer] = portal.explorers;
  return (
    <section className={`${styles.card} ${styles.coverage}`} data-accent={explorer?.product}>
      <div className={styles.body}>
        <h2>
          <Translate>Coverage explorer</Translate>
        </h2>
        <p>{summary}</p>
        <Link className="action" to={explorer?.path}>
          <Translate>Explore coverage</Translate> <Icon name="arrow" size={16} />
        </Link>
      </div>
      <svg viewBox="0 0 452 132" aria-hidden="true" data-chrome="">
        {matrix.map((cells, row) => (
          <g key={cells} transform={`translate(0 ${row * 36})`}>
            <rect y="8" width={[70, 52, 62, 44][row]} height="8" rx="4" fill="var(--border)" />
            {[...cells].map((cell, column) => (
              <rect
                key={column}
                x={98 + column * 30}
                width="24"
                height="24"
                rx="7"
                fill={cell === '1' ? 'var(--accent)' : 'var(--bg-muted)'}
                opacity={cell === '1' ? 0.9 - row * 0.19 : 1}
              />
            ))}
          </g>
        ))}
      </svg>
    </section>
  );
}
