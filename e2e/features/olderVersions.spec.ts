import { expect, test, visit } from '../support/featuresSite';

for (const joint of ['#', '/']) {
  test(`a link with ${joint} to a removed operation leads on to the last version that had it`, async ({
    page,
    problems,
  }) => {
    await visit(page, `/depot/reference/api${joint}barrow__get-barrow`);
    await expect(page.locator('body')).toContainText('does not have “Get barrow”');
    await page.getByRole('link', { name: 'Read it in v1' }).click();
    await expect(page).toHaveURL('/depot/v1/reference/api/barrow__get-barrow');
    await expect(page.getByRole('note', { name: 'Older version' })).toContainText(
      'It works until 2028-06-30.',
    );
    expect(problems.splice(0).filter((problem) => !problem.includes('status of 404'))).toEqual([]);
  });
}
