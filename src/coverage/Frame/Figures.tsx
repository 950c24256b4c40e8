import { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import { fields } from '../../../core/coverage/fields';
import type { Summary } from '../../../core/coverage/summarise';
import { Count } from './Count';
import styles from './styles.module.css';

export function Figures({ summary }: { summary: Summary }): ReactNode {
  const figures = [
    { label: translate({ message: 'Providers' }), value: summary.providerCount },
    { label: translate({ message: 'Data fields' }), value: fields.length },
    { label: translate({ message: 'Average coverage' }), value: summary.averagePercent, unit: '%' },
  ];
  return (
    <dl className={styles.figures} data-search="off">
      {figures.map(({ label, value, unit }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Count value={value} unit={unit} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
