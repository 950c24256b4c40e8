import { expect, test, visit } from './support/fixtureSite';

for (const address of [
  '/%E0%A4%A',
  '/guides/ovens.',
  '/depot/nowhere',
  '/reference/api/no__such',
]) {
  test(`${address} gets the not-found page, with no error`, async ({ page, problems }) => {
    await visit(page, address);
    await expect(page.locator('h1')).toHaveText('Page not found');
    expect(problems.filter((problem) => !problem.includes('status of 404'))).toEqual([]);
  });
}

test("an operation's own address leads to it in a reference that is one page", async ({ page }) => {
  await page.goto('/reference/api/cake__create-cake');
  await expect(page).toHaveURL('/reference/api#cake__create-cake');
  await expect(page.locator('#cake__create-cake')).toBeInViewport();
});
