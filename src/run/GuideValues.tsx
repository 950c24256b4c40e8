import { useLayoutEffect } from 'react';
import { ownValues } from '../../core/run/guide';
import { withOwnValues } from '../../core/run/writeSample';
import { Frame } from '../blocks/Frame';
import { requestPanels, type Sample } from './frames';
import { carriedBy } from './prepare';
import { useVisit } from './visit';

/** Puts the reader's values in place of the examples in a guide's text and its other samples. */
export function GuideValues({ steps }: { steps: Sample[] }): null {
  const visit = useVisit();
  const json = JSON.stringify([...ownValues(steps.flatMap((one) => carriedBy(one, visit).shown))]);

  useLayoutEffect(() => {
    const values = new Map<string, string>(JSON.parse(json));
    if (values.size === 0) return undefined;
    const panels = all(`[data-block] .code > pre:not(${requestPanels}, .code-slot *)`).filter(
      ({ textContent }) => [...values.keys()].some((example) => textContent.includes(example)),
    );
    const words = all('article code:not([data-block] *, pre *)')
      .map(({ firstChild }) => [firstChild, firstChild?.nodeValue ?? ''] as const)
      .filter(([, example]) => values.has(example));
    for (const panel of panels)
      Frame.of(panel).rewrite(panel, (_, html) => withOwnValues(html, values));
    for (const [node, example] of words) if (node) node.nodeValue = values.get(example) ?? example;
    return () => {
      for (const panel of panels) Frame.of(panel).rewrite(panel);
      for (const [node, example] of words) if (node) node.nodeValue = example;
    };
  }, [json, steps]);
  return null;
}

const all = (selector: string): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(selector),
];
