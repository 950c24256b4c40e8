import { openEditor, openPanel, operation, runAnew, signIn, step } from '../run/sample';
import { onSmallScreens, outOfReach } from '../support/reach';
import { expect, test, visit } from '../support/test';

const openAll = (scope) =>
  scope.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

const button = (page, name) => page.getByRole('button', { name });

/** Runs in the page: the words of these elements that would fit on a line, yet are broken. */
function brokenWords(elements) {
  return elements.flatMap((element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const broken = [];
    for (let text; (text = texts.nextNode());) {
      for (const { 0: word, index } of text.data.matchAll(/\w{2,20}/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (range.getClientRects().length > 1) broken.push(`${word} in ${element.textContent}`);
      }
    }
    return broken;
  });
}

onSmallScreens(({ isPhone }) => {
  test("every control of a stand-in, and of the panel's open events, can be clicked", async ({
    page,
  }) => {
    await visit(page, '/guides/get-started');
    await runAnew(step(page, 'createToken'));
    const standIn = page.locator('.stand-in').first();
    await signIn(standIn, 'test-code-mfa');
    await standIn.getByLabel('Enter the code').fill('123456');
    expect(await outOfReach(standIn)).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(standIn).toContainText('onFinish');

    const panel = await openPanel(page);
    await button(panel, /^Events/).click();
    await openAll(panel);
    await expect(panel.locator('[data-sample=event]').nth(3)).toBeVisible();
    expect(await outOfReach(panel)).toEqual([]);
    await expect(button(panel, 'Close the panel')).toBeInViewport({ ratio: 1 });
  });

  test("in an old version, the editor, the banner, the menus and the panel's button can be clicked", async ({
    page,
  }) => {
    await visit(page, '/paylink/v1/reference/api');
    const name = await page
      .locator('.entry:has([data-edit])', { hasText: 'POST' })
      .first()
      .getAttribute('data-name');
    await openEditor(page, name);
    await runAnew(operation(page, name));
    await openAll(page.locator('.code-slot'));
    const banner = page.getByRole('note', { name: 'Older version' });
    for (const scope of [
      page.locator('.entry-samples:has(.run-editor)'),
      page.locator('.run-panel'),
    ])
      expect(await outOfReach(scope)).toEqual([]);
    const [note, opener] = [
      await banner.boundingBox(),
      await button(page, /^Simulator/).boundingBox(),
    ];
    expect(note.y + note.height).toBeLessThanOrEqual(opener.y);
    expect(await outOfReach(banner)).toEqual([]);

    await page.locator('header summary', { hasText: 'Version' }).click();
    expect(await outOfReach(page.getByRole('list', { name: 'Versions' }))).toEqual([]);
    if (!isPhone) return;
    await page.keyboard.press('Escape');
    await button(page, 'Open sidebar').click();
    expect(await outOfReach(page.getByRole('dialog'))).toEqual([]);
  });

  test("the coverage explorer's pickers can be clicked while the panel's button shows", async ({
    page,
  }) => {
    await visit(page, '/guides/get-started');
    await runAnew(step(page, 'createToken'));
    await visit(page, '/coverage-explorer/detail?require=identity.ssn,statements.paystub');
    await expect(button(page, /^Simulator/)).toBeVisible();
    const controls = page.locator('main [data-chrome]:has([type=search])');
    for (const picker of ['Required fields', 'Compare providers']) {
      await button(page, picker).click();
      await expect(controls.getByRole('checkbox').nth(10)).toBeVisible();
      expect(await outOfReach(controls)).toEqual([]);
    }

    await page.getByRole('link', { name: 'Providers', exact: true }).click();
    await page
      .getByRole('checkbox', { name: /^Compare / })
      .first()
      .check();
    const bar = page.locator('main div', { has: button(page, 'Clear ticks') }).last();
    for (const scope of [bar, page.locator('main table')])
      expect(await outOfReach(scope)).toEqual([]);
  });
});

test('at 320 px, no title of an entry or a sample breaks inside a word', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await visit(page, '/reference/api');
  expect(await page.locator('.entry h3, .code-title').evaluateAll(brokenWords)).toEqual([]);
});
