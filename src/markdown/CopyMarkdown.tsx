import type { ReactNode } from 'react';

export function CopyMarkdown(): ReactNode {
  return null;
}
