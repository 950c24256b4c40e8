import { startTransition, useEffect, useState } from 'react';

/** The value, one painted frame late. useDeferredValue can catch up before the browser paints. */
export function useAfterPaint<T>(value: T): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    let timer: number | undefined;
    const frame = requestAnimationFrame(() => {
      timer = window.setTimeout(() => startTransition(() => setPainted(value)));
    });
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [value]);
  return painted;
}

/** More than a screen holds. These rows answer a filter at once, and the others a frame or two later. */
export const firstRows = 20;
