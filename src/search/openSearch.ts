export const openSearchEvent = 'docs:open-search';

/** Asks the header's search button to open its dialog. */
export function openSearch(): void {
  window.dispatchEvent(new Event(openSearchEvent));
}
