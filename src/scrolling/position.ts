/** Measured from the entry being read, because the heights above it may be guesses. */
export interface Position {
  entry: number;
  offset: number;
}

const entries = (): Element[] => [...document.querySelectorAll('.entry')];

function topOf(entry: Element | undefined): number {
  return entry ? entry.getBoundingClientRect().top + window.scrollY : 0;
}

export function toPosition(scrollY: number): Position {
  const all = entries();
  const entry = all.findLastIndex((one) => topOf(one) <= scrollY);
  return { entry, offset: scrollY - topOf(all[entry]) };
}

export function scrollToPosition(position: Position | undefined): void {
  const top = position ? topOf(entries()[position.entry]) + position.offset : 0;
  window.scrollTo({ top, behavior: 'instant' });
}
