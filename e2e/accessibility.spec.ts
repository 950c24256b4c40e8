import { violations } from './support/axe';
import { expect, test, visit } from './support/fixtureSite';

test.describe.configure({ mode: 'parallel' });

for (const colorScheme of ['light', 'dark']) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('axe finds nothing with nested fields open', async ({ page }) => {
      await visit(page, '/depot/reference/api');
      await page.evaluate(() =>
        document.querySelectorAll('main details').forEach((fold) => (fold.open = true)),
      );
      expect(await violations(page)).toEqual([]);
    });

    test('nor with the search dialog open', async ({ page }) => {
      await visit(page, '/shop');
      await page.keyboard.press('Control+k');
      await page.getByRole('dialog').getByRole('combobox').fill('api');
      await page.getByRole('dialog').getByRole('option').first().waitFor();
      expect(await violations(page)).toEqual([]);
    });

    test('nor on a phone, with the menu shut or open', async ({ page }) => {
      await page.setViewportSize({ width: 360, height: 740 });
      for (const route of ['/', '/shop', '/depot/reference/api']) {
        await visit(page, route);
        expect.soft(await violations(page), route).toEqual([]);
      }
      await page.getByRole('button', { name: 'Open sidebar' }).click();
      expect(await violations(page)).toEqual([]);
    });
  });
}

const focusFault = () => {
  const focused = document.activeElement;
  if (focused === document.body) return '';
  const isOutlined = [focused, focused.closest('label'), focused.nextElementSibling].some(
    (node) => node && getComputedStyle(node).outlineStyle !== 'none',
  );
  const { left, top, width, height } = focused.getClientRects()[0];
  const seen = document.elementFromPoint(
    left + Math.min(width / 2, 20),
    Math.min(Math.max(top + height / 2, 0), innerHeight - 1),
  );
  const isCovered = !seen || !(focused.contains(seen) || focused.parentElement.contains(seen));
  return isOutlined && !isCovered
    ? ''
    : `${isOutlined ? 'covered' : 'no outline'}: ${focused.outerHTML.slice(0, 150)}`;
};

for (const route of ['/', '/shop', '/depot/reference/api', '/coverage-explorer/detail']) {
  test(`on ${route}, focus is visible and uncovered in both directions`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page, route);
    for (const key of [...Array(130).fill('Tab'), ...Array(60).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      expect(await page.evaluate(focusFault)).toBe('');
    }
  });
}

test("going back from the footer, focus stays clear of the matrix's head", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, '/coverage-explorer/detail');
  await page.locator('footer a').first().focus();
  for (let press = 0; press < 90; press++) {
    await page.keyboard.press('Shift+Tab');
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await page.evaluate(focusFault)).toBe('');
  }
});

test('the skip link moves focus to the content', async ({ page }) => {
  await visit(page, '/shop');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('main article')).toBeFocused();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the reference can be read and unfolded, and shows no dead control', async ({ page }) => {
    await page.goto('/reference/api');
    await expect(page.locator('.entry [data-kind=request] pre:visible').first()).toContainText(
      'curl',
    );
    await page.locator('.entry summary:visible').first().click();
    await expect(page.locator('details[open]')).toHaveCount(1);
    await expect(page.locator('button:visible, select:visible')).toHaveCount(0);
  });
});

test('print shows the content alone, unfolded and dark on light', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, '/depot/reference/api');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('nav:visible, button:visible, footer:visible')).toHaveCount(0);
  await expect(page.locator('.code').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  expect(
    await page.evaluate(() =>
      [...document.querySelectorAll('.field')].every((field) => field.checkVisibility()),
    ),
  ).toBe(true);
});
