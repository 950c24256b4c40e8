import { announce } from '../activity/activity';
import type { Frame } from './Frame';

const feedbackTime = 2000;

/** Copies the panel that shows in a frame. */
export async function copySample(frame: Frame): Promise<void> {
  const panel = frame.panels[frame.state.tab];
  if (!panel) return;
  try {
    await navigator.clipboard.writeText(panel.textContent ?? '');
    frame.set({ copy: 'copied' });
    const grammar = panel.firstElementChild?.className.replace('language-', '') ?? '';
    announce({
      type: 'sample-copied',
      sample: frame.element.dataset.sample ?? '',
      language: panel.dataset.forLanguage ?? grammar,
    });
  } catch {
    // No clipboard over plain http, or the reader refused it: leave the text ready to copy by hand.
    getSelection()?.selectAllChildren(panel);
    frame.set({ copy: 'selected' });
  }
  setTimeout(() => frame.set({ copy: undefined }), feedbackTime);
}
