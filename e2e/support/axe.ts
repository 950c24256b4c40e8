import axe from 'axe-core';

const wcag = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The only rules whose verdict can differ between light and dark. */
export const colourRules = ['color-contrast', 'link-in-text-block'];

/** WCAG 2.2 AA violations on the page as it stands, one line each. No rule is switched off. */
export async function violations(page, runOnly = wcag) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (rules) => {
    const results = await window.axe.run({ runOnly: rules, resultTypes: ['violations'] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
    );
  }, runOnly);
}
