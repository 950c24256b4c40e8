import type { ReactNode } from 'react';

export function AnalyticsChoice(): ReactNode {
  return null;
}
