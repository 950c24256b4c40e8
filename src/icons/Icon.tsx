import type { ReactNode } from 'react';
import { outlines } from '../../core/pages/icons';

export type IconName = keyof typeof outlines;

interface Props {
  name: IconName;
  size?: number;
  className?: string;
}

/** Decorative: the text or label beside it carries the meaning. */
export function Icon({ name, size = 18, className }: Props): ReactNode {
  if (!(name in outlines)) {
    throw new Error(`There is no icon "${name}". Use ${Object.keys(outlines).join(', ')}.`);
  }
  return (
    <svg
      className={className}
      width={size}
      height={size}
      viewBox="0 0 20 20"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={outlines[name]} />
    </svg>
  );
}
