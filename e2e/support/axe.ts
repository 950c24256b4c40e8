import axe from 'axe-core';

/** WCAG 2.2 AA violations on the page as it stands, one line each. No rule is switched off. */
export async function violations(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const results = await window.axe.run({ runOnly: tags, resultTypes: ['violations'] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
    );
  });
}
