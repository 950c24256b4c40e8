import { createHmac } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { workflowPath } from '../../core/openapi/workflows/arazzo';
import { root } from '../support/builds';
import { chooseMySimulator, openPanel, operation, sampleIn, signIn, step } from '../run/sample';
import { startSimulator } from '../support/simulator';
import { expect, test, visit } from '../support/test';

/** The status that a workflow expects of its step. */
function statusIn(workflow, name) {
  const [{ steps }] = parse(
    readFileSync(path.join(root, workflowPath(workflow)), 'utf8'),
  ).workflows;
  const [{ condition }] = steps.find(({ stepId }) => stepId === name).successCriteria;
  return condition.replace('$statusCode == ', '');
}

async function runStep(page, name) {
  const sample = step(page, name);
  await sample.button('Run').click();
  await expect(sample.status).toHaveText('200');
  return sample.json();
}

test('the userlink quickstart carries its token and ids through a prompt and a failure', async ({
  page,
  problems,
}) => {
  await visit(page, '/guides/get-started');
  const { publicToken } = (await runStep(page, 'createToken')).data;
  const [first, second] = await page.locator('.stand-in').all();
  await signIn(first, 'test-code-mfa');
  await first.getByLabel('Enter the code').fill('123456');
  await page.keyboard.press('Enter');
  await expect(first).toContainText('onFinish');

  await page.reload();
  const [task] = (await runStep(page, 'findTask')).data;
  await expect(step(page, 'checkOutcome').code).toContainText(task._id);
  await expect(second.locator('pre').first()).toContainText(publicToken);
  expect((await runStep(page, 'checkOutcome')).data.task.status).toBe('completed');
  expect(JSON.stringify(await runStep(page, 'confirmDeposit'))).toContain(
    '"distributionAmount":25',
  );
  await signIn(second);
  await expect(second.getByRole('status').first()).toContainText('failed');
  expect((await runStep(page, 'checkFailure')).data.task.status).toBe('failed');

  const panel = await openPanel(page);
  await panel.getByRole('button', { name: /^Events/ }).click();
  await panel.getByText('task-status-updated').first().click();
  const event = panel.locator('[data-sample=event]');
  const [, secret] = /Signed with (\S+)/.exec(await event.locator('.run-headers').textContent());
  const body = await event.locator('pre').textContent();
  await expect(event).toContainText(createHmac('sha256', secret).update(body).digest('hex'));
  await panel.getByRole('button', { name: '+1 day' }).click();
  await page.keyboard.press('Escape');
  await signIn(second);
  await expect(second).toContainText(/token has expired/);
  expect(problems).toEqual([]);
});

for (const route of [
  '/paylink/guides/get-started',
  ...['deposit', 'verify', 'tax', 'switch', 'manage'].map(
    (name) => `/products/${name}/implementation`,
  ),
]) {
  test(`each step of ${route} works in the page, in order`, async ({ page, problems }) => {
    await visit(page, route);
    const steps = await page.locator('.stand-in, [data-step]:not(.stand-in *)').all();
    expect(steps.length).toBeGreaterThan(2);
    for (const one of steps) {
      if (await one.locator('[data-sign-in]').count()) {
        await signIn(one);
        await expect(one.getByRole('status').first()).toContainText(/completed|failed/);
      } else {
        await sampleIn(one).button('Run').click();
        const { workflow, step: name } = JSON.parse(await one.getAttribute('data-step'));
        await expect(sampleIn(one).status, name).toHaveText(statusIn(workflow, name));
      }
    }
    expect(problems).toEqual([]);
  });
}

test('a file link gives a PDF', async ({ page }) => {
  await visit(page, '/reference/api#task__generate-file-url');
  const link = operation(page, 'generateFileUrl');
  await link.button('Run').click();
  const download = page.waitForEvent('download');
  await link.button('Save the linked file').click();
  expect((await download).suggestedFilename()).toMatch(/^(?!answer\.).+\.pdf$/);
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^%PDF-[^]*%%EOF\s*$/);
});

test('the page and a terminal share the state of simulator.mjs', async ({ page, site }) => {
  const simulator = await startSimulator(site.dir);
  try {
    await visit(page, '/guides/get-started');
    await step(page, 'createToken').button('Edit').click();
    await chooseMySimulator(page, simulator.url);
    await page.keyboard.press('Escape');
    await step(page, 'createToken').field('Body').fill('{"identifier": "from-the-page"}');
    await runStep(page, 'createToken');
    const headers = { 'x-api-key': 'any', 'x-api-secret': 'any' };
    expect(await (await fetch(`${simulator.url}/user`, { headers })).text()).toContain(
      'from-the-page',
    );
  } finally {
    await simulator.stop();
  }
});

test('the first Run downloads at most 120 kB, and simulator.mjs is under 500 kB', async ({
  page,
  site,
}) => {
  await visit(page, '/reference/api');
  await page.waitForLoadState('networkidle');
  const sizes = [];
  page.on('response', (response) => sizes.push(Number(response.headers()['content-length'])));
  await operation(page, 'createAccessToken').button('Run').dispatchEvent('click');
  await expect(operation(page, 'createAccessToken').status).toHaveText('200');
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(50_000);
  expect(total).toBeLessThanOrEqual(120_000);
  expect(statSync(path.join(site.dir, 'simulator.mjs')).size).toBeLessThan(500_000);
});
