import { createPortal, flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { shrinkSample } from '../blocks/enlargeSample';
import {
  keyOf,
  panelIn,
  readSample,
  requestPanels,
  slotAfter,
  stepOf,
  type Sample,
} from './frames';
import { Panel } from './Panel';
import { askToRun, SampleRun } from './SampleRun';
import { StandIn } from './StandIn';
import { change, visit } from './visit';

const root = createRoot(document.body.appendChild(document.createElement('div')));

/** The samples that Run has taken over, by their frames, and the stand-ins that are open. */
const samples = new Map<Element, Sample>();
const standIns = new Map<Element, Sample>();

function draw(): void {
  for (const all of [samples, standIns]) {
    for (const element of all.keys()) if (!element.isConnected) all.delete(element);
  }
  flushSync(() =>
    root.render(
      <>
        {[...samples].map(([frame, sample]) =>
          createPortal(<SampleRun sample={sample} />, slotAfter(frame), sample.key),
        )}
        {[...standIns].map(([bar, sample]) =>
          createPortal(<StandIn sample={sample} />, slotAfter(bar), `stand-in ${sample.key}`),
        )}
        <Panel />
      </>,
    ),
  );
}

async function takeOver(frame: Element): Promise<Sample> {
  const panel = panelIn(frame);
  const known = samples.get(frame);
  const sample = known?.panel === panel ? known : await readSample(panel);
  samples.set(frame, sample);
  return sample;
}

/** Takes over the page's samples that the reader has used, or that an earlier step feeds. */
export async function findFrames(): Promise<void> {
  const used = [...document.querySelectorAll<HTMLElement>(requestPanels)].filter((panel) => {
    const key = keyOf(panel);
    return visit.drafts[key] || visit.shown[key] || 'edited' in panel.dataset || stepOf(panel);
  });
  await Promise.all(
    used.map(async (panel) => {
      const sample = await takeOver(panel.parentElement as Element);
      const bar = panel.closest('.stand-in')?.firstElementChild;
      if (bar && visit.signIns[sample.key]) standIns.set(bar, sample);
    }),
  );
  draw();
}

/** Does what a Run, Edit or sign-in button of a block stands for. */
export async function act(button: HTMLElement): Promise<void> {
  const bar = button.closest('.stand-in-bar');
  const frame = (bar?.parentElement?.querySelector('[data-step] .code') ??
    button.closest('.code')) as Element;
  const [sample] = await Promise.all([takeOver(frame), samples.size <= 1 && findFrames()]);
  const { key } = sample;
  shrinkSample();
  if (bar) {
    standIns.set(bar, sample);
    change({ signIns: { ...visit.signIns, [key]: undefined } });
  }
  if ('edit' in button.dataset)
    change({ editing: { ...visit.editing, [key]: !visit.editing[key] } });
  draw();
  if ('run' in button.dataset) await askToRun(sample);
}

document.addEventListener('click', ({ target }) => {
  const frame = (target as Element).closest?.('[data-example]')?.closest('.code');
  if (frame && samples.has(frame)) void takeOver(frame).then(draw);
});
