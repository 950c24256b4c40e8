/** A request's controls and its answer, within an entry or a guide's step. */
export function sampleIn(scope) {
  const button = (name) => scope.getByRole('button', { name, exact: true }).first();
  const answer = scope.locator('.run-answer');
  return {
    button,
    answer,
    code: scope.locator('[data-kind=request] pre:visible'),
    status: answer.locator('.run-status'),
    field: (name) => scope.getByLabel(name),
    json: async () => JSON.parse(await answer.locator('pre').textContent()),
  };
}

export const operation = (page, name) => sampleIn(page.locator(`.entry[data-name=${name}]`));

/** Opens the panel, which the first Run or Edit brings to the page. */
export async function openPanel(page) {
  const panel = page.locator('.run-panel');
  await panel.getByRole('button', { name: /^(Simulator|Live requests)/ }).click();
  return panel;
}
