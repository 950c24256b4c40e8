import siteConfig from '@generated/docusaurus.config';
import { parseJson } from '../../core/openapi/contract/json';
import type { StepData } from '../../core/openapi/workflows/carried';
import { requestsFile } from '../../core/pages/blockFiles';
import type { RequestFile, Runnable, Simulated } from '../../core/run/runnable';
import { Frame } from '../blocks/Frame';

/** One request sample of the page, with all that is needed to send it. */
export interface Sample {
  /** The same after a navigation or a reload. */
  key: string;
  panel: HTMLElement;
  frame: Frame;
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

/** The method and path of the request in an element. */
export const titleOf = (outer: Element): string =>
  outer.querySelector('.code-title')?.textContent ?? '';

export function stepOf(inner: Element): StepData | undefined {
  const text = inner.closest<HTMLElement>('[data-step]')?.dataset.step;
  return text ? (parseJson(text) as StepData) : undefined;
}

/** Two contracts may have a resource of one name, and each keeps its own records. */
export function contractKey({ simulated, key }: Sample): string {
  if (Array.isArray(simulated)) return key.replace(/ .*/, '');
  return `${simulated?.product} ${simulated?.version}`;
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
  const [frame, runnable] = [Frame.of(panel), requests[index] as Runnable];
  return { key: keyOf(panel), panel, frame, runnable, simulated, step: stepOf(panel) };
}

/** The request of each tab. A tab with an author's own sample stands for the first. */
export async function readSamples({ panels }: Frame): Promise<Sample[]> {
  const ours = await Promise.all(
    panels.filter((one) => one.matches(requestPanels)).map(readSample),
  );
  return panels.map((panel) => (ours.find((one) => one.panel === panel) ?? ours[0]) as Sample);
}
