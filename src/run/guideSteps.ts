import { readOutputs } from '../../core/openapi/workflows/carried';
import { missingBefore, succeeded, type Guides, type PageStep } from '../../core/run/guide';
import { stepOf, titleOf, type Sample } from './frames';
import { change, visit } from './visit';

interface ShownStep extends PageStep {
  element: Element;
  /** Its method and path. */
  title: string;
}

/** In order. A stand-in moves the clock by itself, so its request for that is no step to take. */
export function stepsOfPage(): ShownStep[] {
  const elements = document.querySelectorAll('[data-step]:not(.stand-in [data-step] ~ *)');
  return [...elements].map((element) => {
    const title = titleOf(element);
    return { ...(stepOf(element) as PageStep), element, title, isWrite: !title.startsWith('GET ') };
  });
}

export const skippedBefore = ({ step }: Sample, guides: Guides): string | undefined =>
  step && missingBefore(step, stepsOfPage(), guides);

/** `before` is the visit as it was when the request left. */
export function keepSuccess(
  { step }: Sample,
  before: Guides,
  body: unknown,
  response?: Response,
): void {
  if (!step) return;
  const done = succeeded(
    step,
    stepsOfPage(),
    before,
    readOutputs(step, body, response?.headers, response?.status),
  );
  change({ done: { ...visit.done, ...done } });
}
