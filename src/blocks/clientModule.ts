import { copySample } from './copySample';
import { showPanel } from './showPanel';

// Blocks are static HTML, so their controls are worked from the document.
if (typeof document !== 'undefined') {
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest?.<HTMLElement>('.code [data-copy]');
    if (button) void copySample(button);
  });
  document.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement) showPanel(target, target.selectedIndex);
  });
}
