import { createPortal, flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Frame } from '../blocks/Frame';
import { keyOf, readSample, readSamples, requestPanels, stepOf, type Sample } from './frames';
import { GuideValues } from './GuideValues';
import { Panel } from './Panel';
import { carriedBy } from './prepare';
import { askToRun } from './runSample';
import { SampleRun, SignInRun } from './SampleRun';
import { change, subscribe, visit } from './visit';

const container = document.body.appendChild(document.createElement('div'));
// In another theme, our styles apply only inside such an element.
container.dataset.portal = '';
const root = createRoot(container);
// The panel's button lies in the window's lower corner, so whatever is scrolled to stops above it.
document.documentElement.style.scrollPaddingBottom = '64px';
document.documentElement.dataset.hasPanel = '';

/** The frames in whose slots Run draws, with the request of each of their tabs. */
const frames = new Map<Frame, Sample[]>();

/** The bar of the stand-in whose sign-in this is. */
function barOf({ step, panel }: Sample): Frame | undefined {
  const bar = step?.signIn && panel.closest('.stand-in')?.firstElementChild;
  return bar ? Frame.of(bar) : undefined;
}

function draw(): void {
  for (const frame of frames.keys()) if (!frame.element.isConnected) frames.delete(frame);
  const steps = [...frames.values()].flat().filter(({ step }) => step);
  flushSync(() =>
    root.render(
      <>
        {[...frames].map(([frame, samples]) =>
          createPortal(<SampleRun frame={frame} samples={samples} />, frame.slot, samples[0]?.key),
        )}
        {steps.map((sample) => {
          const bar = barOf(sample);
          return bar && createPortal(<SignInRun bar={bar} sample={sample} />, bar.slot, sample.key);
        })}
        <GuideValues steps={steps} />
        <Panel />
      </>,
    ),
  );
}

async function takeOver(frame: Frame): Promise<Sample> {
  if (!frames.has(frame)) frames.set(frame, await readSamples(frame));
  return frames.get(frame)?.[frame.state.tab] as Sample;
}

async function isFed(panel: HTMLElement): Promise<boolean> {
  if (stepOf(panel)) return true;
  if (Object.keys(visit.made).length === 0) return false;
  return carriedBy(await readSample(panel), visit).all.some(({ value }) => value !== undefined);
}

/** Takes over the page's samples that the reader has used, or that take a value of theirs. */
export async function findFrames(): Promise<void> {
  const panels = [...document.querySelectorAll<HTMLElement>(requestPanels)];
  await Promise.all(
    panels.map(async (panel) => {
      const key = keyOf(panel);
      if (visit.drafts[key] || visit.shown[key] || (await isFed(panel)))
        await takeOver(Frame.of(panel));
    }),
  );
  draw();
}

let { made } = visit;
subscribe(() => {
  // A sample that cannot be read now keeps its example.
  if (made !== visit.made) findFrames().catch(() => undefined);
  ({ made } = visit);
});

/** Does what a Run, Edit or sign-in button of a block stands for. */
export async function act(button: HTMLElement): Promise<void> {
  const frame = Frame.of(button);
  const signIn =
    'signIn' in button.dataset && button.closest('.stand-in')?.querySelector('[data-step] .code');
  const [sample] = await Promise.all([
    takeOver(signIn ? Frame.of(signIn) : frame),
    frames.size === 0 && findFrames(),
  ]);
  draw();
  if ('run' in button.dataset) return askToRun(sample);
  if (signIn) change({ signIns: { ...visit.signIns, [sample.key]: undefined } });
  frame.set({ isEditing: Boolean(signIn) || !frame.state.isEditing });
}
