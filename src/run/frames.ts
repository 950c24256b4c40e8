import siteConfig from '@generated/docusaurus.config';
import { parseJson } from '../../core/openapi/contract/json';
import type { StepData } from '../../core/openapi/workflows/carried';
import { requestsFile } from '../../core/pages/blockFiles';
import type { RequestFile, Runnable, Simulated } from '../../core/run/runnable';

/** One request sample of the page, with all that is needed to send it. */
export interface Sample {
  /** The same after a navigation or a reload. */
  key: string;
  panel: HTMLElement;
  frame: HTMLElement;
  runnable: Runnable;
  simulated?: Simulated;
  step?: StepData;
}

export const requestPanels = 'pre[data-for-language]';

const files = new Map<string, Promise<RequestFile>>();

function placeOf(panel: HTMLElement): [block: string, index: number] {
  const block = panel.closest<HTMLElement>('[data-block]');
  const index = [...(block?.querySelectorAll(requestPanels) ?? [])].indexOf(panel);
  return [block?.dataset.block ?? '', index];
}

export const keyOf = (panel: HTMLElement): string => placeOf(panel).join(' ');

export function stepOf(panel: HTMLElement): StepData | undefined {
  const text = panel.closest<HTMLElement>('[data-step]')?.dataset.step;
  return text ? (parseJson(text) as StepData) : undefined;
}

async function download(block: string): Promise<RequestFile> {
  try {
    const response = await fetch(siteConfig.baseUrl + requestsFile(block));
    return parseJson(await response.text()) as RequestFile;
  } catch (error) {
    files.delete(block);
    throw error;
  }
}

export async function readSample(panel: HTMLElement): Promise<Sample> {
  const [block, index] = placeOf(panel);
  const file = files.get(block) ?? download(block);
  files.set(block, file);
  const { requests, simulated } = await file;
  const frame = panel.parentElement as HTMLElement;
  const runnable = requests[index] as Runnable;
  return { key: keyOf(panel), panel, frame, runnable, simulated, step: stepOf(panel) };
}

/** The request of the chosen tab. A tab with an author's own sample stands for the first. */
export function panelIn(frame: Element): HTMLElement {
  const shown = frame.querySelector(`${requestPanels}:not([hidden])`);
  return (shown ?? frame.querySelector(requestPanels)) as HTMLElement;
}

/** The element after `before` in which React draws. createBlock removes it when the reader leaves. */
export function slotAfter(before: Element): HTMLElement {
  const siblings = [before.nextElementSibling, before.nextElementSibling?.nextElementSibling];
  // An enlarged frame has its gap after it.
  const found = siblings[before.hasAttribute('popover') ? 1 : 0];
  if (found?.hasAttribute('data-slot')) return found as HTMLElement;
  const slot = document.createElement('div');
  slot.dataset.slot = '';
  before.after(slot);
  return slot;
}
