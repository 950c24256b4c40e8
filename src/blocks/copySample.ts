import { translate } from '@docusaurus/Translate';
import { announce } from '../activity/activity';

const feedbackTime = 2000;

/** Copies the panel that shows in the button's frame. */
export async function copySample(button: HTMLElement): Promise<void> {
  const frame = button.closest<HTMLElement>('.code');
  const panel = frame?.querySelector<HTMLElement>(':scope > pre:not([hidden])');
  if (!frame || !panel) return;
  try {
    await navigator.clipboard.writeText(panel.textContent ?? '');
    button.textContent = translate({ message: 'Copied' });
    const grammar = panel.firstElementChild?.className.replace('language-', '') ?? '';
    announce({
      type: 'sample-copied',
      sample: frame.dataset.sample ?? '',
      language: panel.dataset.forLanguage ?? grammar,
    });
  } catch {
    // No clipboard over plain http, or the reader refused it: leave the text ready to copy by hand.
    getSelection()?.selectAllChildren(panel);
    button.textContent = translate({ message: 'Selected' });
  }
  setTimeout(() => (button.textContent = translate({ message: 'Copy' })), feedbackTime);
}
