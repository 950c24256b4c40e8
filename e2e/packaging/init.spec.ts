import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildTimeout, root, run, succeed } from '../support/builds';
import { addFixtureEndpoint } from '../support/fixtureEndpoint';
import { projectAt } from '../support/projectCopy';
import { startMock } from '../support/samples';
import { expect, test, visit } from '../support/test';
import { npmStart } from './support';

test.describe.configure({ mode: 'serial', timeout: 4 * buildTimeout });

const isFull = Boolean(process.env.FULL_ADOPTION_TEST);
let outside, tarball, portal;
test.beforeAll(() => {
  outside = realpathSync(mkdtempSync(path.join(tmpdir(), 'adoption-')));
  portal = projectAt(path.join(outside, 'my docs'));
});
test.afterAll(() => rmSync(outside, { recursive: true, force: true }));

const npxInit = (source, dir) => ['--yes', '--package', source, 'provider-docs', 'init', dir];
const filesOf = (dir) => readdirSync(dir, { recursive: true }).sort();

test('init from a tarball restores what packing drops, and leaves packaging out', async () => {
  const packed = await succeed('npm', ['pack', '--silent', '--pack-destination', outside]);
  tarball = path.join(outside, packed.trim());
  await succeed('npx', npxInit(tarball, 'my docs'), { cwd: outside });

  for (const file of ['.npmrc', '.gitignore', '.ci/run', 'plugins/site/static/.nojekyll']) {
    expect(portal.read(file)).toBe(readFileSync(path.join(root, file), 'utf8'));
  }
  expect(JSON.parse(portal.read('package-lock.json')).packages).toHaveProperty([
    'node_modules/react',
  ]);
  expect(
    filesOf(portal.dir).filter((file) =>
      /packaging|packed|init\.mjs|^build$|node_modules/.test(file),
    ),
  ).toEqual([]);
});

test('init from a git URL gives the same files', async () => {
  const cwd = path.join(outside, 'repository');
  const generated = /^(node_modules|build|build-preview|\.git|\.e2e|\.docusaurus.*|\.packed)$/;
  cpSync(root, cwd, {
    recursive: true,
    filter: (file) => !generated.test(path.relative(root, file)),
  });
  // npm installs a git package's development dependencies, which init never uses, and throws them
  // away. That takes minutes, so only the full test leaves them in.
  if (!isFull) await succeed('npm', ['pkg', 'delete', 'devDependencies'], { cwd });
  await succeed(
    'bash',
    [
      '-c',
      'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm Copy',
    ],
    { cwd },
  );
  await succeed('npx', npxInit(`git+file://${cwd}`, 'from-git'), { cwd: outside });
  expect(filesOf(path.join(outside, 'from-git'))).toEqual(filesOf(portal.dir));
  expect(readFileSync(path.join(outside, 'from-git/package-lock.json'), 'utf8')).toBe(
    portal.read('package-lock.json'),
  );
});

test('init refuses a folder that is not empty', async () => {
  const taken = path.join(outside, 'taken');
  mkdirSync(taken);
  writeFileSync(path.join(taken, '.hidden'), '');
  const { status, stderr } = await run('npx', npxInit(tarball, 'taken'), { cwd: outside });
  expect([status, filesOf(taken)]).toEqual([1, ['.hidden']]);
  expect(stderr).toContain('is not an empty folder');
});

test("the owner's first day: a brand, a provider list and an endpoint, with no code change", async ({
  page,
  request,
}) => {
  portal.edit('site.config.ts', (text) =>
    text
      .replace(/brand: '.*'/, "brand: 'Nimbus'")
      .replace(/api: '.*sandbox.*'/, "api: 'https://try.nimbus.example.com'"),
  );
  portal.write(
    'data/providers.json',
    JSON.stringify([
      { name: 'Only Payroll', coverage: { userLinkVerify: { income: { annualIncome: true } } } },
    ]),
  );
  addFixtureEndpoint(portal, 'openapi/userlink.yaml');
  expect(existsSync(path.join(portal.dir, 'node_modules'))).toBe(false);

  const site = await npmStart(portal.dir);
  const mock = await startMock(portal.dir);
  try {
    await visit(page, `${site.url}/coverage-explorer`);
    await expect(page.locator('header').first()).toContainText('Nimbus');
    await expect(page.getByRole('table')).toContainText('Only Payroll');

    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').fill('zeppelin');
    await page
      .getByRole('option', { name: /Moor a zeppelin/ })
      .first()
      .click();
    await expect(page.locator('[data-name=moorZeppelin] pre:visible').first()).toContainText(
      'https://try.nimbus.example.com}/zeppelins',
    );

    expect(await (await request.get(`${site.url}/reference/api.md`)).text()).toContain(
      'hangarCode',
    );
    expect(
      await (await request.post(`${mock.urls.userlink}/zeppelins`, { data: {} })).json(),
    ).toEqual({ moored: true });
  } finally {
    site.stop();
    mock.stop();
  }
});

// The whole suite again would double the run, so by default only the checks that read the owner's
// contracts are repeated. FULL_ADOPTION_TEST=1 repeats everything.
test('the tests stay green in that portal', async () => {
  const options = { cwd: portal.dir, env: { REUSE_BUILDS: '' } };
  const output = await succeed('npm', ['test', '--', ...(isFull ? [] : ['contracts'])], options);
  expect(output).toMatch(/\n[1-9]\d* passed, 0 failed\n$/);
  if (!isFull) await succeed('npx', ['jest', '/simulation/', 'freezeVersion'], options);
});
