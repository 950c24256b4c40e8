import fc from 'fast-check';
import { openPanel, operation, runAnew, signIn, step } from '../run/sample';
import { expect, hydrated, test, visit } from '../support/test';

const quickstart = '/guides/get-started';
const noteOf = (sample) => sample.answer.locator('.run-skipped');

async function edit(sample, label, change) {
  if ((await sample.button('Edit').getAttribute('aria-expanded')) === 'false')
    await sample.button('Edit').click();
  await sample.field(label).fill(change(await sample.field(label).inputValue()));
}

const changeUser = (page, change) =>
  edit(step(page, 'createToken'), 'Body', (text) => {
    const body = JSON.parse(text);
    change(body);
    return JSON.stringify(body);
  });

const nameUser = (page, name) => changeUser(page, (body) => (body.identifier = name));

/** Signs in as test-good, and gives the id of the task. */
async function finishSignIn(page) {
  const standIn = page.locator('.stand-in').first();
  await signIn(standIn);
  await expect(standIn).toContainText('onFinish');
  return /"taskId": "(\w+)"/.exec(await standIn.locator('.stand-in-body').textContent())[1];
}

test('an identifier and a token reach every later step, the text and the SDK sample', async ({
  page,
}) => {
  await visit(page, quickstart);
  await nameUser(page, 'alice');
  await runAnew(step(page, 'createToken'));
  const { publicToken } = (await step(page, 'createToken').json()).data;
  await expect(page.locator('[data-sample="In your web app"]')).toContainText(publicToken);
  await expect(page.getByText('This is the account that')).toContainText('alice');

  await runAnew(step(page, 'findTask'));
  await expect(step(page, 'findTask').code).toContainText('/alice');
  await expect(noteOf(step(page, 'findTask'))).toContainText(
    'the stand-in under “3. Open Transact”',
  );
  await step(page, 'findTask').button('Go to that step').click();
  await expect(page.locator('[data-sign-in]').first()).toBeFocused();

  await step(page, 'createToken').button('Undo edits').click();
  await expect(step(page, 'findTask').code).toContainText('/user-1042');
});

/** Whether an answer is about what this user did. `tasks` has their sign-ins, the newest first. */
const checks = {
  findTask: ({ data }, tasks) => expect(data[0]._id).toBe(tasks[0].id),
  async checkOutcome({ data }, tasks, { code }) {
    const asked = /task\/(\w+)/.exec(await code.textContent())[1];
    expect(tasks.map(({ id }) => id)).toContain(asked);
    expect(data.task.status).toBe('completed');
  },
  confirmDeposit: ({ data }, tasks) =>
    expect(data[0]).toMatchObject({ accountNumber: tasks[0].account, distributionAmount: 25 }),
};
const reads = Object.keys(checks);

let accountsMade = 0;

/** What a reader can do. `reader` is the test's own record of what they typed and made. */
const moves = {
  async rename(page, reader, name) {
    await nameUser(page, (reader.name = name));
  },
  async renameLater(page, reader, name) {
    await edit(step(page, 'findTask'), 'identifier path', () => (reader.name = name));
  },
  // No two tokens share an account, so another user's answer cannot pass for this one's.
  async createToken(page, reader) {
    const account = String(330_000_000 + ++accountsMade);
    await changeUser(page, (body) => (body.accounts[0].accountNumber = account));
    await runAnew(step(page, 'createToken'));
    reader.token = { name: reader.name, account };
  },
  async signIn(page, reader) {
    const id = await finishSignIn(page);
    if (!reader.token) return expect(page.locator('.stand-in .run-skipped')).toBeVisible();
    const { name, account } = reader.token;
    (reader.tasks[name] ??= []).unshift({ id, account });
  },
  ...Object.fromEntries(
    reads.map((name) => [
      name,
      async (page, reader) => {
        const sample = step(page, name);
        await runAnew(sample);
        if (await noteOf(sample).count()) return void (reader.wasTold = true);
        await expect(sample.status).toHaveText('200');
        expect(reader.tasks[reader.name], 'an answer without a note').toBeDefined();
        await checks[name](await sample.json(), reader.tasks[reader.name], sample);
      },
    ]),
  ),
  async reload(page) {
    await page.reload();
    await hydrated(page);
  },
  async leaveAndGoBack(page) {
    await page.locator('article a[href$="/reference/simulator"]').first().click();
    await expect(page).toHaveURL('/reference/simulator');
    await page.goBack();
  },
  async reset(page, reader) {
    const panel = await openPanel(page);
    await panel.getByRole('button', { name: 'Reset' }).click();
    await expect(panel.getByRole('status')).toContainText('back as it was');
    await page.keyboard.press('Escape');
    Object.assign(reader, newReader());
  },
};

const newReader = () => ({ name: 'user-1042', token: undefined, tasks: {} });
const inOrder = ['createToken', 'signIn', ...reads];
const move = fc.tuple(
  fc.constantFrom(...Object.keys(moves), ...inOrder),
  fc.constantFrom('alice', 'bob-7', 'user-1042'),
);
const walks = fc.sample(fc.array(move, { minLength: 12, maxLength: 12 }), {
  seed: 27,
  numRuns: 5,
  unbiased: true,
});

for (const [number, walk] of walks.entries()) {
  test(`random reader ${number} gets their own data, or is told why not`, async ({
    page,
    problems,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, quickstart);
    const reader = newReader();
    await moves.rename(page, reader, 'carol');
    // From a clean start, nearly every read would come too early and get the note.
    if (number % 2 === 0) for (const name of inOrder.slice(0, 3)) await moves[name](page, reader);
    for (const [name, user] of walk) {
      await test.step(name, () => moves[name](page, reader, user));
      for (const one of ['createToken', 'findTask', 'confirmDeposit'])
        await expect(step(page, one).code).toContainText(reader.name);
      await expect(page.locator('.run-panel')).toBeVisible();
    }
    reader.wasTold = false;
    for (const name of inOrder) await moves[name](page, reader);
    expect(reader.wasTold).toBe(false);
    expect(problems).toEqual([]);
  });
}

test('Reset after a sign-in leaves the page and the focus where they are', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, quickstart);
  await runAnew(step(page, 'createToken'));
  await finishSignIn(page);
  const heading = page.getByRole('heading', { name: '5. Check the outcome' });
  await heading.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 230));
  const reset = (await openPanel(page)).getByRole('button', { name: 'Reset' });
  const { y } = await heading.boundingBox();
  await reset.click();
  await expect(page.locator('.stand-in-body')).toHaveCount(0);
  await expect(reset).toBeFocused();
  expect(Math.abs((await heading.boundingBox()).y - y)).toBeLessThan(2);
});

test('the stand-in follows a task that a later request moves on', async ({ page }) => {
  await visit(page, '/guides/jit-flow');
  await runAnew(step(page, 'createToken'));
  const standIn = page.locator('.stand-in');
  await signIn(standIn);
  await expect(standIn).toContainText('The task asks your app for');
  await runAnew(step(page, 'supply'));
  await expect(standIn.getByRole('status').first()).toContainText('completed');
});

test('a cancellation asks for no company, shows in the account, and is refused a second time', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, '/products/manage/implementation');
  await runAnew(step(page, 'createToken'));
  await finishSignIn(page);
  await runAnew(step(page, 'listAccounts'));
  const standIn = page.locator('.stand-in').last();
  await standIn.getByRole('button', { name: 'Cancel the plan as a test user' }).click();
  await expect(standIn.getByLabel('Test user')).toBeFocused();
  await expect(standIn.getByLabel('Company')).toHaveCount(0);
  await standIn.getByRole('button', { name: 'Continue' }).click();
  await expect(standIn.getByRole('status').first()).toContainText('completed');

  await runAnew(step(page, 'readAccount'));
  await expect(step(page, 'readAccount').answer).toContainText(
    /pendingChange.*"cancel".*startDate/s,
  );
  await signIn(standIn);
  await expect(standIn.getByRole('status').first()).toContainText('cancel-plan is disabled');
});

test('a sample that an earlier request has spoilt offers Reset', async ({ page }) => {
  await visit(page, '/paylink/reference/api');
  await runAnew(operation(page, 'deleteAllAccounts'));
  const account = operation(page, 'getAccount');
  await runAnew(account);
  await expect(account.status).toHaveText('404');
  await account.button('Reset the simulator and run again').click();
  await expect(account.status).toHaveText('200');
});

test('company search in a guide answers what is asked', async ({ page }) => {
  for (const guide of ['connect-accounts', 'optimistic-actions']) {
    await visit(page, `/paylink/guides/${guide}`);
    const request = page.locator('[data-kind=request][data-sample=searchCompanies]');
    await expect(request).toContainText('Moonreel');
    await expect(request).not.toContainText('Prefer');
  }
});
