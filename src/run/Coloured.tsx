import { memo, useEffect, useState, type ReactNode } from 'react';
import { colour, type Piece } from '../../core/run/colour';

/** Longer texts stay plain, as an element for each token would make the page slow. */
const mostColoured = 20_000;

/** These fill the frame. The lines below get their colours a moment later, so a long answer shows at once. */
const linesColouredFirst = 50;
const settlingMs = 150;

interface Props {
  text: string;
  isJson?: boolean;
}

/** Memoised, because each Run renders every answer on the page again. */
export const Coloured = memo(function Coloured({ text, isJson = true }: Props): ReactNode {
  const hasSettled = useHasSettled();
  const part = hasSettled ? text : text.split('\n', linesColouredFirst).join('\n');
  const pieces: Piece[] =
    isJson && text.length <= mostColoured ? [...colour(part), [text.slice(part.length)]] : [[text]];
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

function useHasSettled(): boolean {
  const [hasSettled, setHasSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasSettled(true), settlingMs);
    return () => clearTimeout(timer);
  }, []);
  return hasSettled;
}
