import { searchOf } from '../search/dialog';
import { expect, hydrated, test, visit } from '../support/test';

const sidebarOf = (page) => page.getByRole('navigation', { name: 'Pages', exact: true });

async function expectReading(page, landing, version) {
  const tabs = page.getByRole('navigation', { name: 'paylink sections' });
  await expect(tabs.getByRole('link', { name: 'Guides' })).toHaveAttribute('href', landing);
  await expect(page.getByRole('banner').locator('summary')).toContainText(version);
  await expect(page.locator('html')).toHaveAttribute('data-product', 'pay-link');
  await expect(page.locator('[data-version-banner]')).toHaveCount(0);
}

for (const [landing, version] of [
  ['/paylink', 'v2'],
  ['/paylink/v1', 'v1'],
]) {
  test(`paylink ${version} stays through search, the sidebar, a reload and a new tab`, async ({
    page,
    context,
    problems,
  }) => {
    await visit(page, landing);
    await searchOf(page).find('verify webhook signature');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toContainText(/secur/i);
    await expectReading(page, landing, version);
    await expect(sidebarOf(page).getByRole('link').first()).toHaveAttribute('href', landing);

    const opened = context.waitForEvent('page');
    await sidebarOf(page).locator('a[href="/reference/security"]').click({ button: 'middle' });
    const tab = await opened;
    await hydrated(tab);
    await expectReading(tab, landing, version);
    await tab.close();

    await sidebarOf(page).locator('a[href="/reference/transact-sdk"]').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('SDK for userlink');
    await expectReading(page, landing, version);
    await page.reload();
    await expectReading(page, landing, version);

    // An address that the reader types is the page's own product's.
    await visit(page, '/reference/security');
    await expect(page.getByRole('navigation', { name: 'userlink sections' })).toBeVisible();
    expect(problems).toEqual([]);
  });
}

test("paylink's own section wins over the shared one, on the reader's platform", async ({
  page,
}) => {
  await visit(page, '/paylink');
  await searchOf(page).find('how do I launch Transact');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/paylink/reference/transact-sdk#launch');
  await expect(page.locator('html')).toHaveAttribute('data-platform', 'web');
});
