import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';

interface Props {
  value: number;
  unit?: string;
  /** In seconds, like `delay`. */
  duration?: number;
  delay?: number;
}

const power1EaseOut = (progress: number): number => 1 - (1 - progress) ** 2;

/** Counts up from zero. The static HTML, and a reader who wants less motion, get the true number. */
export function Count({ value, unit = '', duration = 1, delay = 0 }: Props): ReactNode {
  const [shown, setShown] = useState<number>();

  useEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    let start: number | undefined;
    let frame = requestAnimationFrame(function step(now) {
      start ??= now + delay * 1000;
      const progress = Math.max(0, now - start) / (duration * 1000);
      setShown(progress < 1 ? Math.round(value * power1EaseOut(progress)) : undefined);
      if (progress < 1) frame = requestAnimationFrame(step);
    });
    function finish(): void {
      cancelAnimationFrame(frame);
      flushSync(() => setShown(undefined));
    }
    window.addEventListener('beforeprint', finish);
    return () => {
      cancelAnimationFrame(frame);
      window.removeEventListener('beforeprint', finish);
    };
  }, [value, duration, delay]);

  return (shown ?? value).toLocaleString('en') + unit;
}
