import { translate } from '@docusaurus/Translate';
import { Children, isValidElement, type ReactNode } from 'react';
import { PreferenceSwitch } from '../../core/preferences/PreferenceSwitch';
import { preferences, valuesOf } from '../../core/preferences/preferences';
import styles from './styles.module.css';

interface PlatformProps {
  /** One platform, or several with spaces between them. */
  name: string;
  children: ReactNode;
}

/** Tabs that follow the remembered platform. Every panel is in the HTML; the stylesheet shows one. */
export function Platforms({ children }: { children: ReactNode }): ReactNode {
  const given = Children.toArray(children).flatMap((child) =>
    isValidElement<PlatformProps>(child) ? String(child.props.name).split(' ') : [],
  );
  // A reader whose platform had no panel would see nothing at all.
  if (given.toSorted().join() !== valuesOf('platform').toSorted().join()) {
    throw new Error(
      `<Platforms> needs each of ${valuesOf('platform').join(', ')} once, but has ${given.join(', ')}.`,
    );
  }
  return (
    <div className={styles.platforms}>
      <PreferenceSwitch name="platform" label={translate({ message: 'Platform' })} look="tabs" />
      {children}
    </div>
  );
}

export function Platform({ name, children }: PlatformProps): ReactNode {
  const labels: Record<string, string> = preferences.platform;
  return (
    <div className={styles.panel} data-for-platform={name}>
      <p className={styles.name}>
        <strong>
          {name
            .split(' ')
            .map((platform) => labels[platform])
            .join(', ')}
        </strong>
      </p>
      {children}
    </div>
  );
}
