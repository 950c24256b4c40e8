import Translate, { translate } from '@docusaurus/Translate';
import type { ReactNode } from 'react';
import type { Sample } from './frames';
import { stepsOfPage } from './guideSteps';

function headingAbove(element: Element): string {
  const heading = [...document.querySelectorAll('article :is(h1, h2, h3)')].findLast(
    (one) => one.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return heading?.textContent.replace('\u200b', '') ?? '';
}

/** Says which step of the sample's guide has to run first, and leads there. */
export function SkippedStep({ sample, name }: { sample: Sample; name?: string }): ReactNode {
  const step =
    name &&
    stepsOfPage().find((one) => one.workflow === sample.step?.workflow && one.step === name);
  if (!step) return null;
  const standIn = step.element.closest('.stand-in');
  const button = (standIn ?? step.element).querySelector<HTMLElement>('[data-sign-in], [data-run]');
  function go(): void {
    (standIn ?? button)?.scrollIntoView({ block: 'center' });
    button?.focus({ preventScroll: true });
  }
  return (
    <p className="run-note run-skipped">
      {translate(
        {
          message:
            'This may not be about your own data. First run {what} under “{heading}”, with the values that you have now.',
        },
        {
          what: standIn ? translate({ message: 'the stand-in' }) : step.title,
          heading: headingAbove(step.element),
        },
      )}{' '}
      <button type="button" onClick={go}>
        <Translate>Go to that step</Translate>
      </button>
    </p>
  );
}
