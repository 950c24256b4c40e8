import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { linkPackages } from '../../bench/sites/copyProject';
import { hashOfFile, listFiles } from '../../core/files/tree';
import { serveSite } from '../../scripts/start/serveSite';
import { operation } from '../run/sample';
import { buildTimeout, root, run, succeed } from '../support/builds';
import { projectAt, temporaryFolder } from '../support/projectCopy';
import { expect, test, visit } from '../support/test';

const firstRelease = 'c53d469';
const owners =
  /^(site\.config|navigation|redirects|published-routes|(docs|openapi|data|static|paylink\w*)[/.])/;

test.describe.configure({ mode: 'serial', timeout: buildTimeout });
test.skip(
  spawnSync('git', ['cat-file', '-e', firstRelease], { cwd: root }).status !== 0,
  'this checkout lacks the history of the first release',
);

let release, portal;
test.beforeAll(async () => {
  [release, portal] = [projectAt(temporaryFolder()), projectAt(temporaryFolder())];
  await succeed('bash', ['-c', `git archive ${firstRelease} | tar -x -C "$0"`, release.dir]);
  await succeed(process.execPath, [path.join(release.dir, 'scripts/init.mjs'), 'init', portal.dir]);
});
test.afterAll(() => [release, portal].forEach((one) => one?.remove()));

const update = (...flags) =>
  run(process.execPath, ['scripts/init.mjs', 'update', portal.dir, ...flags]);
const fingerprints = (pattern = /./) =>
  listFiles(portal.dir)
    .filter((name) => pattern.test(name))
    .map((name) => `${name} ${hashOfFile(path.join(portal.dir, name))}`);

test('an update stops at a file that both sides changed, and keeps a backup when told to go on', async () => {
  portal.edit('docusaurus.config.ts', (text) => `${text}// Mine.\n`);
  const [all, own] = [fingerprints(), fingerprints(owners)];
  expect(await update()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('docusaurus.config.ts'),
  });
  expect(fingerprints()).toEqual(all);

  expect(await update('--overwrite')).toMatchObject({ status: 0 });
  const backup = readdirSync(portal.dir).find((name) => name.startsWith('.portal-backup-'));
  expect(portal.read(`${backup}/docusaurus.config.ts`)).toContain('// Mine.');
  expect(fingerprints(owners)).toEqual(own);
  expect((await update()).stdout).toContain('The portal is up to date.');
});

// The build itself fails if a route or an anchor of that release's published-routes.txt is gone.
test("the first release's settings, pages, contracts and providers build unchanged", async ({
  page,
  problems,
}) => {
  linkPackages(portal.dir);
  const { status, output } = await portal.build();
  expect(status, output).toBe(0);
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
  }
});
