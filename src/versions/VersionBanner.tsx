import type { ReactNode } from 'react';

export function VersionBanner(): ReactNode {
  return null;
}
