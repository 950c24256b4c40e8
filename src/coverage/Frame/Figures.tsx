import { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import { useCoverage, useWords } from '../useCoverage';
import { Count } from './Count';
import styles from './styles.module.css';

export function Figures(): ReactNode {
  const { summary, catalog } = useCoverage();
  const figures = [
    { label: useWords().Providers, value: summary.providerCount },
    { label: translate({ message: 'Data fields' }), value: catalog.fields.length },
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
