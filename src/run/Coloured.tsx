import type { ReactNode } from 'react';
import { colour } from '../../core/run/colour';

/** Longer texts stay plain, as an element for each token would make the page slow. */
const mostColoured = 20_000;

export function Coloured({ text, isJson = true }: { text: string; isJson?: boolean }): ReactNode {
  const pieces = isJson && text.length <= mostColoured ? colour(text) : [[text]];
  return (
    <pre tabIndex={0}>
      <code>
        {pieces.map(([piece, className], index) =>
          className ? (
            <span key={index} className={className}>
              {piece}
            </span>
          ) : (
            piece
          ),
        )}
      </code>
    </pre>
  );
}
