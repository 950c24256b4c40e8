import { expect, visit } from '../support/test';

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

export async function openEditor(page, name) {
  const sample = operation(page, name);
  await sample.button('Edit').click();
  return sample;
}

/** Goes to the first product's reference, and opens an operation's editor. */
export async function startEditing(page, name) {
  await visit(page, '/reference/api');
  return openEditor(page, name);
}

export const chooseInBar = (page, name) =>
  page.locator('[data-sample-bar]').getByRole('button', { name }).click();

/** Sends requests to a simulator on this machine. The default port may be another program's. */
export async function chooseMySimulator(page, address) {
  const panel = await openPanel(page);
  await page.route('http://127.0.0.1:4010/**', (route) => route.abort());
  await panel.getByLabel('My simulator').check();
  await panel.getByLabel('Address').fill(address);
  return panel;
}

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
