import type { ReactNode } from 'react';

export function PageFeedback(): ReactNode {
  return null;
}
