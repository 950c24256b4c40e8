import { existsSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { linkPackages } from '../../bench/sites/copyProject';
import { listFiles } from '../../core/files/tree';
import { operation } from '../run/sample';
import { searchOf } from '../search/dialog';
import { buildTimeout, run, succeed } from '../support/builds';
import { contractOf } from '../support/fixtureContracts';
import { projectAt, temporaryFolder } from '../support/projectCopy';
import { startMock } from '../support/samples';
import { expect, test, visit } from '../support/test';
import { npmStart } from './support';

let outside;
test.beforeEach(() => (outside = temporaryFolder()));
test.afterEach(() => rmSync(outside, { recursive: true, force: true }));

function initWith(contract) {
  const file = path.join(outside, 'loaves.json');
  writeFileSync(file, JSON.stringify(contract));
  return run(process.execPath, [
    'scripts/init.mjs',
    'init',
    path.join(outside, 'docs'),
    '--contract',
    file,
  ]);
}

test('init --contract gives a portal of one product that works with no edit', async ({
  page,
  request,
  problems,
}) => {
  test.setTimeout(buildTimeout);
  const servers = [{ url: 'https://api.loaves.example.com' }];
  const { status, output } = await initWith({ ...contractOf('Loaves API', ['loaf']), servers });
  expect(status, output).toBe(0);
  const portal = projectAt(path.join(outside, 'docs'));
  linkPackages(portal.dir);

  const site = await npmStart(portal.dir);
  const mock = await startMock(portal.dir);
  try {
    await visit(page, `${site.url}/`);
    await expect(page.locator('h1')).toContainText('Loaves');
    await searchOf(page).find('get loaf');
    await page.keyboard.press('Enter');
    await operation(page, 'getLoaf').button('Run').click();
    await expect(operation(page, 'getLoaf').answer).toContainText('First loaf');
    await expect(page.getByRole('button', { name: 'Sandbox' })).toHaveCount(0);
    expect(await (await request.get(`${site.url}/llms.txt`)).text()).toContain(
      `(${site.url}/reference/api.md)`,
    );
    const answer = await request.get(`${Object.values(mock.urls)[0]}/loafs/1`, {
      headers: { 'x-api-key': 'any' },
    });
    expect(await answer.json()).toMatchObject({ name: 'First loaf' });
    expect(problems).toEqual([]);
  } finally {
    site.stop();
    mock.stop();
  }
  const traces = listFiles(path.join(portal.dir, 'build')).filter((name) =>
    /user-?link|pay-?link|payroll/i.test(portal.read(`build/${name}`)),
  );
  expect(traces).toEqual([]);
  await succeed('npm', ['test', '--', 'contracts'], { cwd: portal.dir });
});

test('a contract that cannot be shown leaves no folder', async () => {
  const { status, stderr } = await initWith({
    openapi: '3.1.0',
    info: { title: 'Empty', version: '1' },
    paths: {},
  });
  expect([status, existsSync(path.join(outside, 'docs'))]).toEqual([1, false]);
  expect(stderr).toMatch(/loaves\.json.*no operations/);
});
