import { expect } from '@playwright/test';

/** A request's controls and its answer, within an entry or a guide's step. */
export function sampleIn(scope) {
  const button = (name) => scope.getByRole('button', { name, exact: true }).first();
  const answer = scope.locator('.run-answer');
  return {
    button,
    answer,
    code: scope.locator('[data-kind=request] pre:visible'),
    status: answer.locator('.run-status'),
    announcement: scope.locator('.code-slot > [role=status]'),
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

export const step = (page, name) =>
  sampleIn(page.locator(`[data-step*='"step":"${name}","gives"']`).first());

/** Runs a sample, and waits for the answer to this very request. */
export async function runAnew(sample) {
  const announced = async () => (await sample.announcement.allTextContents()).join();
  const before = await announced();
  await sample.button('Run').click();
  await expect.poll(async () => [before, ''].includes(await announced())).toBe(false);
}

export async function signIn(standIn, username) {
  await standIn.locator('[data-sign-in]').click();
  if (username) await standIn.getByLabel('Test user').selectOption(username);
  await standIn.getByRole('button', { name: 'Continue' }).click();
}
