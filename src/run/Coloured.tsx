import { memo, type ReactNode } from 'react';
import { colour } from '../../core/run/colour';

/** Longer texts stay plain, as an element for each token would make the page slow. */
const mostColoured = 20_000;

interface Props {
  text: string;
  isJson?: boolean;
}

/** Memoised, because each Run renders every answer on the page again. */
export const Coloured = memo(function Coloured({ text, isJson = true }: Props): ReactNode {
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
});
