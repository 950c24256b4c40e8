import type { ReactNode } from 'react';
import { PreferenceSwitch } from '../../../core/preferences/PreferenceSwitch';
import styles from './styles.module.css';

export function ReferenceBar(): ReactNode {
  return (
    <div className={`${styles.bar} needs-script`} data-chrome="">
      <span aria-hidden="true">Environment</span>
      <PreferenceSwitch name="environment" label="Environment" />
      <span aria-hidden="true">Language</span>
      <PreferenceSwitch name="language" label="Language" />
    </div>
  );
}
