import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { linkPackages } from '../../bench/sites/copyProject';
import { listFiles } from '../../core/files/tree';
import { sampleIn } from '../run/sample';
import { searchOf } from '../search/dialog';
import { buildTimeout, root, run, succeed } from '../support/builds';
import { contractOf } from '../support/fixtureContracts';
import { addFixtureEndpoint } from '../support/fixtureEndpoint';
import { projectAt, temporaryFolder } from '../support/projectCopy';
import { startMock } from '../support/samples';
import { expect, test, visit } from '../support/test';
import { markInstalled, npmStart } from './support';

test.describe.configure({ mode: 'serial', timeout: 2 * buildTimeout });

let outside, loaves;
test.beforeAll(() => {
  outside = projectAt(temporaryFolder());
  loaves = projectAt(path.join(outside.dir, 'my docs'));
  const servers = [{ url: 'https://api.loaves.example.com' }];
  outside.writeContract('loaves.json', { ...contractOf('The Loaves API', ['loaf']), servers });
});
test.afterAll(() => outside.remove());

const init = (command, ...args) =>
  run(process.execPath, [command, 'init', ...args], { cwd: outside.dir });
const inCheckout = path.join(root, 'scripts/run.mjs');
const installed = () => path.join(loaves.dir, 'node_modules/provider-docs/scripts/run.mjs');

test('init --contract gives a few files, which install, build and serve with no edit', async ({
  page,
  request,
  problems,
}) => {
  const { status, output } = await init(inCheckout, 'my docs', '--contract', 'loaves.json');
  expect(status, output).toBe(0);
  expect(listFiles(loaves.dir, /^openapi$/).length).toBeLessThanOrEqual(20);

  const lockfile = JSON.parse(loaves.read('package-lock.json'));
  const site = await npmStart(loaves.dir);
  const mock = await startMock(loaves.dir);
  try {
    expect(site.output).not.toContain('ERESOLVE');
    const typesIn = ({ packages }) => packages['node_modules/@types/react'].version;
    expect(typesIn(JSON.parse(loaves.read('package-lock.json')))).toBe(typesIn(lockfile));
    await visit(page, `${site.url}/`);
    await expect(page.getByRole('banner').getByRole('link').first()).toHaveText('Loaves Docs');
    await expect(page.locator('article')).toContainText(/Authentication: x-api-key/i);
    const [create, read] = [0, 1].map((index) => sampleIn(page.locator('.steps > li').nth(index)));
    await create.button('Run').click();
    await expect(create.answer).toContainText('"id"');
    const [, id] = /"id": "(.*?)"/.exec(await create.answer.innerText());
    await read.button('Run').click();
    await expect(read.answer).toContainText(id);
    await expect(page.getByRole('button', { name: 'Sandbox' })).toHaveCount(0);

    await searchOf(page).find('get loaf');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/reference\/api#loaf__get-loaf/);
    expect(await (await request.get(`${site.url}/guides/introduction.md`)).text()).toMatch(
      /## Authentication[^]*x-api-key[^]*List loafs/i,
    );
    expect(await (await request.get(`${site.url}/llms.txt`)).text()).toContain(
      '(/reference/api.md)',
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
  const traces = listFiles(path.join(loaves.dir, 'build')).filter((name) =>
    /user-?link|pay-?link|payroll/i.test(loaves.read(`build/${name}`)),
  );
  expect(traces).toEqual([]);
  const ourTools = ['jest', '@playwright', 'lighthouse', '@stoplight/prism-http', 'eslint'];
  expect(
    ourTools.filter((name) => existsSync(path.join(loaves.dir, 'node_modules', name))),
  ).toEqual([]);
});

test('docusaurus swizzle and write-translations reach into the installed package', async () => {
  const docusaurus = (...args) => succeed('npx', ['docusaurus', ...args], { cwd: loaves.dir });
  await docusaurus('swizzle', 'provider-docs', 'Footer', '--eject', '--typescript', '--danger');
  const wrap = ['--wrap', '--javascript'];
  await docusaurus('swizzle', 'provider-docs', 'Logo', ...wrap);
  expect(loaves.read('src/theme/Logo/index.js')).toContain('@theme-original/Logo');
  const list = ['docusaurus', 'swizzle', 'provider-docs', 'MDXComponents', ...wrap];
  expect((await run('npx', list, { cwd: loaves.dir })).output).toContain('forbidden');
  loaves.edit('src/theme/Footer/index.tsx', (text) => text.replace('<Logo />', 'Baked here.'));
  await docusaurus('write-translations', '--locale', 'en');
  expect(JSON.parse(loaves.read('i18n/en/code.json'))).toHaveProperty(['Edit this page']);
  rmSync(path.join(loaves.dir, 'i18n'), { recursive: true });
  const updated = await succeed(process.execPath, [installed(), 'update'], { cwd: loaves.dir });
  expect(updated).toBe('The portal is up to date.\n');
});

test("the owner's week: more contracts, an overlay, and a revision that drafts its entry", async () => {
  const ovens = {
    ...contractOf('Ovens', ['oven']),
    servers: [{ url: 'https://ovens.example.net' }],
  };
  const { paths, webhooks, ...rest } = ovens;
  loaves.writeContract('openapi/ovens.yaml', { ...rest, paths });
  loaves.writeContract('openapi/events.yaml', { ...rest, webhooks });
  const actions = [
    { target: "$.paths['/ovens'].post", update: { summary: 'Light an oven', tags: ['Loaf'] } },
    { target: "$.paths['/ovens'].get", remove: true },
  ];
  loaves.writeContract('openapi/readers.yaml', {
    overlay: '1.0.0',
    info: { title: 'Readers', version: '1' },
    actions,
  });
  const list =
    "['openapi/loaves.json', 'openapi/events.yaml', { file: 'openapi/ovens.yaml', overlays: ['openapi/readers.yaml'] }]";
  loaves.edit('site.config.ts', (text) => text.replace("'openapi/loaves.json'", list));

  const next = structuredClone({ ...rest, paths });
  delete next.paths['/ovens/{id}'];
  next.paths['/ovens'].get.parameters = [];
  next.components.schemas.Oven.properties['<b>{heat}</b>'] = { type: 'integer' };
  outside.writeContract('next.yaml', next);
  const { status, output } = await loaves.run('api:update', [
    'the-loaves-api',
    path.join(outside.dir, 'next.yaml'),
  ]);
  expect(status, output).toBe(0);
  expect(loaves.read('openapi/ovens.yaml')).toBe(outside.read('next.yaml'));
  const [entry] = listFiles(path.join(loaves.dir, 'changelog'));
  expect(loaves.read(`changelog/${entry}`)).toMatch(/Breaking changes[^]*GET \/ovens[^]*heat/);
  expect(loaves.read(`changelog/${entry}`)).not.toContain('limit');
});

test("its npm test checks the owner's content, and its build is served under its sub-path", async ({
  request,
}) => {
  loaves.edit('published-routes.txt', (text) => `${text}/guides/gone\n`);
  const { status, stdout, stderr } = await loaves.run('test', [], { BASE_URL: 'bread' });
  expect([status, stdout.trim().split('\n').at(-1)]).toEqual([1, '1 passed, 1 failed']);
  expect(stderr).not.toContain('Installing');
  expect(stderr).toContain('no longer has:\n  /guides/gone');

  const site = await npmStart(loaves.dir, 'serve');
  try {
    const html = await (await request.get(`${site.url}/`)).text();
    expect([site.url.endsWith('/bread'), html.includes('Baked here.')]).toEqual([true, true]);
    const reference = await (await request.get(`${site.url}/reference/api.md`)).text();
    expect([reference.includes('Light an oven'), reference.includes('List ovens')]).toEqual([
      true,
      false,
    ]);
    for (const file of ['changelog', 'changelog/atom.xml', 'changelog/rss.xml']) {
      const text = await (await request.get(`${site.url}/${file}`)).text();
      expect([text.includes('{heat}'), text.includes('<b>{heat}')], file).toEqual([true, false]);
    }
    const script = new URL(/src="([^"]*main\.[^"]*)"/.exec(html)[1], site.url);
    expect((await request.get(script.href)).status()).toBe(200);
  } finally {
    site.stop();
  }
});

test('init refuses a folder that is not empty, and leaves none for a contract it cannot show', async () => {
  mkdirSync(path.join(outside.dir, 'taken'));
  outside.write('taken/.hidden', '');
  expect(await init(installed(), 'taken')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not an empty folder'),
  });
  expect(listFiles(path.join(outside.dir, 'taken'))).toEqual(['.hidden']);

  outside.writeContract('empty.json', {
    openapi: '3.1.0',
    info: { title: 'Empty', version: '1' },
    paths: {},
  });
  const { status, stderr } = await init(installed(), 'empty', '--contract', 'empty.json');
  expect([status, existsSync(path.join(outside.dir, 'empty'))]).toEqual([1, false]);
  expect(stderr).toMatch(/empty\.json.*no operations/);
});

test('the sample, from the installed package, takes a brand, an endpoint and a month of sheets, and goes live', async ({
  page,
  request,
}) => {
  for (const file of ['.env.local', 'docs/.env.local'])
    writeFileSync(path.join(loaves.dir, 'node_modules/provider-docs', file), 'KEY=private');
  expect(await init(installed(), 'sample')).toMatchObject({ status: 0 });
  const portal = projectAt(path.join(outside.dir, 'sample'));
  expect(
    listFiles(portal.dir).filter((file) => /\.env|\.test\.ts|^(core|src|e2e)\//.test(file)),
  ).toEqual([]);

  portal.edit('site.config.ts', (text) =>
    text
      .replace(/brand: '.*'/, "brand: 'Nimbus'")
      .replace('sampleContent: true', 'sampleContent: false')
      .replace(/api: '.*sandbox.*'/, "api: 'https://try.nimbus.example.com'"),
  );
  addFixtureEndpoint(portal, 'openapi/userlink.yaml');
  linkPackages(portal.dir);
  markInstalled(portal);

  const benefits = '  - { id: benefits, label: Benefits, fields: [plan] }\n';
  portal.edit(
    'data/fields.yaml',
    (text) =>
      text.replace('- jobTitle', '- jobTitle\n      - { name: endDate, property: false }') +
      benefits,
  );
  const header =
    'name,income.income,statements.date,accounts.type,employment.endDate,employment.weeklyHours,taxes.w2.form,identity.ssn,timesheets.date,benefits.plan';
  const rows = Array.from(
    { length: 60 },
    (_, n) => `${n === 59 ? 'Zelkova' : `Payroll ${n}`},yes,no,,yes,yes,yes,yes,?,yes`,
  );
  for (const sheet of [[header, ...rows].join('\n'), 'name,identity.ssn\nZelkova,no']) {
    portal.write('sheet.csv', sheet);
    const { status, output } = await portal.run('providers', ['sheet.csv', '--apply']);
    expect(status, output).toBe(0);
  }
  for (const file of listFiles(portal.dir, /^(node_modules|\.portal|data|static|changelog)$/))
    portal.edit(file, (text) => text.replaceAll('weeklyHours', 'hoursPerWeek'));
  portal.edit('data/fields.yaml', (text) =>
    text.replace('- weeklyHours', '- { name: hoursPerWeek, formerly: employment.weeklyHours }'),
  );

  const site = await npmStart(portal.dir);
  const mock = await startMock(portal.dir);
  try {
    await visit(page, `${site.url}/coverage-explorer`);
    await expect(page.locator('header').first()).toContainText('Nimbus');
    await expect(page.getByRole('table')).toContainText('Payroll 12');
    expect(site.output).toMatch(/site\.config\.ts:\d+: the package @example\/transact/);
    const textOf = async (file) => (await request.get(`${site.url}/${file}`)).text();
    expect(await textOf('coverage-explorer/provider-zelkova.md')).toMatch(
      /hoursPerWeek[^]*Benefits/,
    );
    expect(await textOf('changelog')).toMatch(/Zelkova lost <code>identity\.ssn/);
    await searchOf(page).find('Zelkova');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/#provider-zelkova$/);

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
    const answer = await request.post(`${mock.urls.userlink}/zeppelins`, { data: {} });
    expect(await answer.json()).toEqual({ moored: true });
  } finally {
    site.stop();
    mock.stop();
  }
});

// For a git URL, npm runs `prepare` in a clone and packs it. Before that it installs every tool of
// ours, which takes minutes, so only FULL_ADOPTION_TEST=1 leaves that to npm.
test('a clone packs the same files as the checkout', async () => {
  const cwd = path.join(outside.dir, 'repository');
  const generated = /^(node_modules|lib|build|build-preview|\.git|\.e2e|\.docusaurus.*)$/;
  cpSync(root, cwd, {
    recursive: true,
    filter: (file) => !generated.test(path.relative(root, file)),
  });
  const filesOf = async (dir, ...args) =>
    JSON.parse(
      await succeed('npm', ['pack', '--dry-run', '--json', ...args], { cwd: dir }),
    )[0].files.map((file) => file.path);
  const commit =
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm Copy';
  await succeed('bash', ['-c', commit], { cwd });
  if (process.env.FULL_ADOPTION_TEST) {
    const npx = ['--yes', '--package', `git+file://${cwd}`, 'provider-docs', 'init', 'from-git'];
    await succeed('npx', npx, { cwd: outside.dir });
    expect(outside.read('from-git/site.config.ts')).toContain('userlink');
  }
  await succeed('ln', ['-s', path.join(root, 'node_modules')], { cwd });
  const packed = await filesOf(cwd);
  expect(packed).toEqual(await filesOf(root, '--ignore-scripts'));
  expect(packed).toEqual(
    expect.arrayContaining(['lib/plugins/portal/index.d.ts', 'lib/plugins/theme/static/.nojekyll']),
  );
});
