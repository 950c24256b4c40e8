import type { Translations } from '../../core/preferences/followLanguage';
import { holdingPlace } from '../place/reading';
import { copySample } from './copySample';
import { Frame, shrinkEnlarged } from './Frame';
import { showRequestFirst } from './showRequestFirst';

function onClick({ target }: MouseEvent): void {
  const button = (target as Element).closest?.<HTMLElement>('.code button');
  if (!button) return;
  const frame = Frame.of(button);
  if ('copy' in button.dataset) void copySample(frame);
  if ('example' in button.dataset) frame.set({ tab: frame.tabs.indexOf(button) });
  if ('enlarge' in button.dataset) frame.set({ isEnlarged: !frame.state.isEnlarged });
}

function onTranslated(event: Event): void {
  event.preventDefault();
  const { detail } = event as CustomEvent<Translations>;
  holdingPlace(() => detail.forEach((one) => Frame.of(one[0]).translate(...one)));
}

// Blocks are static HTML, so their controls are worked from the document.
if (typeof document !== 'undefined') {
  document.addEventListener('click', onClick);
  addEventListener('samples-translated', onTranslated);
}

export const onRouteUpdate = shrinkEnlarged;

/** A stored language was put in before the bundle started. curl has no imports. */
export function onRouteDidUpdate(): void {
  document
    .querySelectorAll('pre[data-for-language]:not([data-for-language=curl])')
    .forEach(showRequestFirst);
}
