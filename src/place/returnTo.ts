import { arrange, focusPlace, scrollToPlace, type Place } from './place';

/** Parts of a page can still arrive for this long: Run's answers, samples, the rows of a view. */
const settlingTime = 2000;

const inputs = ['wheel', 'touchstart', 'keydown', 'pointerdown'];

let stopSettling: (() => void) | undefined;

export const stopReturning = (): void => stopSettling?.();

/** Puts the reader back, and keeps them there while the page settles, unless they move on. */
export function returnTo(place: Place): void {
  stopReturning();
  arrange(place);
  scrollToPlace(place);
  let hasFocus = focusPlace(place);

  const sizeOfPage = (): string =>
    `${document.documentElement.scrollHeight} ${document.getElementsByTagName('tr').length}`;
  let [size, top] = [sizeOfPage(), scrollY];
  const end = performance.now() + settlingTime;
  let frame = requestAnimationFrame(function settle(now) {
    // A fold that was opened may have brought more folds.
    if (size !== sizeOfPage()) arrange(place);
    // While a page loads, the browser scrolls too, to where it believes the reader was.
    if (size !== sizeOfPage() || document.readyState !== 'complete') scrollToPlace(place);
    else if (top !== scrollY || now > end) return stopReturning();
    if (size !== sizeOfPage()) hasFocus ||= focusPlace(place);
    [size, top] = [sizeOfPage(), scrollY];
    frame = requestAnimationFrame(settle);
  });
  inputs.forEach((name) => addEventListener(name, stopReturning, { capture: true, passive: true }));
  stopSettling = () => {
    cancelAnimationFrame(frame);
    inputs.forEach((name) => removeEventListener(name, stopReturning, { capture: true }));
    stopSettling = undefined;
  };
}
