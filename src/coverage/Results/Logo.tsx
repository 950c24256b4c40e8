import useBaseUrl from '@docusaurus/useBaseUrl';
import type { CSSProperties, ReactNode } from 'react';
import type { Provider } from '../../../core/coverage/provider';
import styles from './styles.module.css';

/** Without a logo, the provider's initial on a tint of its colour, which needs no request. */
export function Logo({ provider: { name, branding } }: { provider: Provider }): ReactNode {
  const src = useBaseUrl(branding.logo.url ?? '');
  if (src) {
    const style = { background: branding.logo.backgroundColor ?? undefined };
    return (
      <img className={styles.logo} style={style} src={src} alt="" loading="lazy" data-chrome="" />
    );
  }
  return (
    <span
      className={styles.logo}
      style={{ '--brand': branding.color } as CSSProperties}
      data-initial={/[\p{L}\p{N}]/u.exec(name)?.[0]}
      aria-hidden="true"
    />
  );
}
