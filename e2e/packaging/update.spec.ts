import path from 'node:path';
import { linkPackages } from '../../bench/sites/copyProject';
import { serveSite } from '../../scripts/start/serveSite';
import { hasReleases, initReleased, releases } from '../../scripts/update/fixtures/released';
import { operation } from '../run/sample';
import { buildTimeout, succeed } from '../support/builds';
import { projectAt, temporaryFolder } from '../support/projectCopy';
import { expect, test, visit } from '../support/test';
import { markInstalled } from './support';

test.describe.configure({ timeout: buildTimeout });
test.skip(!hasReleases, 'this checkout lacks the history of the earlier releases');

for (const release of releases) {
  test(`after an update, a portal of ${release} has all its routes and anchors, and runs`, async ({
    page,
    problems,
  }) => {
    const portal = projectAt(temporaryFolder());
    initReleased(release, portal.dir);
    await succeed(process.execPath, ['scripts/run.mjs', 'update', portal.dir]);
    expect(portal.read('package-lock.json')).not.toContain('node_modules/jest"');
    linkPackages(portal.dir);
    markInstalled(portal);
    expect(portal.read('published-routes.txt')).toContain('/paylink/v1');
    const { stdout, output } = await portal.run('test');
    expect(stdout, output).toMatch(/Published routes and anchors\n\n2 passed, 0 failed\n$/);

    const site = await serveSite(path.join(portal.dir, 'build'));
    try {
      await page.addInitScript(() => {
        localStorage.setItem('docs.product', 'pay-link');
        localStorage.setItem('docs.language', 'kotlin');
      });
      await visit(page, `${site.url}/coverage-explorer`);
      await expect(page.getByRole('navigation', { name: 'paylink sections' })).toBeVisible();
      await visit(page, `${site.url}/reference/api#task__get-task-status`);
      const sample = operation(page, 'getTaskStatus');
      await expect(sample.code).toContainText('fun main()');
      await sample.button('Run').click();
      await expect(sample.status).toHaveText('200');
      expect(problems).toEqual([]);
    } finally {
      await site.close();
      portal.remove();
    }
  });
}
