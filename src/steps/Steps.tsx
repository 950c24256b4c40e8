import type { ReactNode } from 'react';

export function Steps({ children }: { children: ReactNode }): ReactNode {
  return <ol className="steps">{children}</ol>;
}

export function Step({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <li>
      {title && (
        <p>
          <strong>{title}</strong>
        </p>
      )}
      {children}
    </li>
  );
}
