import { copySample } from './copySample';
import { shrinkSample, toggleEnlarged } from './enlargeSample';
import { showPanel } from './showPanel';

// Blocks are static HTML, so their controls are worked from the document.
if (typeof document !== 'undefined') {
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest?.<HTMLElement>('.code button');
    if (button?.hasAttribute('data-copy')) void copySample(button);
    if (button?.hasAttribute('data-example')) showPanel(button);
    if (button?.hasAttribute('data-enlarge')) toggleEnlarged(button);
  });
}

export const onRouteUpdate = shrinkSample;
