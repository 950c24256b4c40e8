import { translate } from '@docusaurus/Translate';
import { Frame, shrinkEnlarged } from '../blocks/Frame';
import type * as Start from './start';
import { storageKey } from './storageKey';

let loaded: typeof Start | undefined;

/** The simulator, the contracts and all of Run's code come in one chunk, at the first click. */
async function load(): Promise<typeof Start> {
  return (loaded ??= await import(/* webpackChunkName: "run" */ './start'));
}

async function onClick({ target }: MouseEvent): Promise<void> {
  const button = (target as Element).closest?.<HTMLElement>(
    ':is(.code-bar, .stand-in-bar) > :is([data-run], [data-edit], [data-sign-in])',
  );
  const frame = button && Frame.of(button);
  if (!frame || frame.state.busy === button) return;
  shrinkEnlarged();
  frame.set({ busy: button, failure: undefined });
  try {
    await (await load()).act(button);
  } catch {
    const failure = translate({
      message: 'The simulator could not be loaded. Try again, or reload the page.',
    });
    frame.set({ failure });
  } finally {
    frame.set({ busy: undefined });
  }
}

function hasRunInThisTab(): boolean {
  try {
    return sessionStorage.getItem(storageKey) !== null;
  } catch {
    return false;
  }
}

if (typeof document !== 'undefined') document.addEventListener('click', onClick);

export function onRouteDidUpdate(): void {
  // If this fails, the next click says so.
  if (loaded || hasRunInThisTab())
    load()
      .then(({ findFrames }) => findFrames())
      .catch(() => undefined);
}
