import { reflectPreferences } from '../../core/preferences/beforePaint';
import { choosePreference, chooseServer, followOtherTab } from './store';

// One listener serves every switch, including those in HTML that React never hydrates.
function chooseOnClick({ target }: MouseEvent): void {
  const button = (target as Element).closest?.<HTMLButtonElement>('button[data-choose]');
  if (!button) return;
  const topBefore = button.getBoundingClientRect().top;
  const { choose = '' } = button.dataset;
  if (choose === 'environment') chooseServer(button.value);
  else choosePreference(choose, button.value);
  // Samples further up change height with the choice; the clicked one should stay where it is.
  window.scrollBy({ top: button.getBoundingClientRect().top - topBefore, behavior: 'instant' });
}

function chooseOnChange({ target }: Event): void {
  const list = target as HTMLSelectElement;
  if (list.dataset.choose === 'server') chooseServer(list.value);
}

if (typeof document !== 'undefined') {
  document.addEventListener('click', chooseOnClick);
  document.addEventListener('change', chooseOnChange);
  window.addEventListener('storage', followOtherTab);
}

export function onRouteDidUpdate(): void {
  reflectPreferences();
}
