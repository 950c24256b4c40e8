import { settings, expect, test, visit } from './support/fixtureSite';

const firstRequest = (page) => page.locator('.entry [data-kind=request]').first();
const shownSample = (page) => firstRequest(page).locator('pre:visible');

async function chooseAll(page) {
  await page.getByRole('button', { name: 'Dark mode' }).click();
  await page.locator('[data-sample-bar]').getByRole('button', { name: 'Production' }).click();
  await page.locator('[data-sample-bar]').getByRole('button', { name: 'Python' }).click();
}

async function expectAllChosen(page) {
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(shownSample(page)).toContainText('import os');
  await expect(shownSample(page)).toContainText(`"${settings.hosts.production.api}"`);
  await expect(
    page.locator('[data-choose=environment][aria-pressed=true]:not([value=production])'),
  ).toHaveCount(0);
}

async function goToOtherReference(page) {
  await page
    .getByRole('navigation', { name: 'Products' })
    .getByRole('link', { name: 'depot' })
    .click();
  await page.locator('header a[href="/depot/reference/api"]').click();
  await expect(page.locator('[aria-label=Pages] [aria-current=page]')).toHaveAttribute(
    'href',
    '/depot/reference/api',
  );
}

test('choices apply everywhere, and after a reload before any bundle has run', async ({
  page,
  problems,
}) => {
  await visit(page, '/reference/api');
  await chooseAll(page);
  await expectAllChosen(page);
  await goToOtherReference(page);
  await expectAllChosen(page);
  await visit(page, '/reference/api');
  await expectAllChosen(page);
  expect(problems).toEqual([]);

  await page.route('**/assets/js/**', (route) => route.abort());
  await page.reload();
  await expectAllChosen(page);
});

test('Copy takes the sample that shows', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, '/reference/api');
  await chooseAll(page);
  await firstRequest(page).getByRole('button', { name: 'Copy' }).click();
  await expect(firstRequest(page).getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await shownSample(page).textContent(),
  );
});

test("the system's dark mode applies until the reader chooses", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await visit(page, '/');
  await page.getByRole('button', { name: 'Dark mode', pressed: true }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});

test('another open tab follows a choice', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(other, '/reference/api');
  await visit(page, '/reference/api');
  await chooseAll(page);
  await expectAllChosen(other);
});

const brokenStorage = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  'full of rubbish': () => {
    Storage.prototype.getItem = () => '{"constructor<';
  },
};

for (const [state, sabotage] of Object.entries(brokenStorage)) {
  test(`with storage ${state}, defaults apply and choices last for the visit`, async ({
    page,
    problems,
  }) => {
    await page.addInitScript(sabotage);
    await visit(page, '/reference/api');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await expect(shownSample(page)).toContainText(`:-${settings.hosts.sandbox.api}`);
    await chooseAll(page);
    await goToOtherReference(page);
    await expectAllChosen(page);
    expect(problems).toEqual([]);
  });
}
