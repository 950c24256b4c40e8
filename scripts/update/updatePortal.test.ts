import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as folders from '../../core/files/changeFolder';
import { hashOfFile, listFiles, writeFile } from '../../core/files/tree';
import { readSettings } from '../../core/settings/files/readSettings';
import { checkSiteConfig } from '../../core/settings/siteConfig';
import manifest from '../../package.json';
import { hasReleases, initReleased, releases } from './fixtures/released';
import { updatePortal } from './updatePortal';

// Prettier's own interface does not load under Jest, and the lockfile is the compiled package's.
jest.mock('../packaging/formatCode', () => ({ formatCode: async (code) => code }));
jest.mock('../packaging/lockfile', () => ({ areAllLocked: () => true, lockfileFor: () => ({}) }));
jest.mock('../../core/files/changeFolder', () => ({
  changeFolder: jest.fn((...args) =>
    jest.requireActual('../../core/files/changeFolder').changeFolder(...args),
  ),
}));

const top = mkdtempSync(path.join(tmpdir(), 'update-'));
const dir = path.join(top, 'portal');
afterAll(() => rmSync(top, { recursive: true }));

const pack = (name) => () => ({
  manifest,
  tarball: `.portal/provider-docs-${name}.tar.gz`,
  bytes: Buffer.from(name),
});
const update = (overwrite = false, name = 'one') => updatePortal(dir, overwrite, pack(name));
const read = (file) => readFileSync(path.join(dir, file), 'utf8');
const edit = (file, change) => writeFile(dir, file, change(read(file)));
const fingerprints = (pattern = /./) =>
  listFiles(dir)
    .filter((name) => pattern.test(name))
    .map((name) => `${name} ${hashOfFile(path.join(dir, name))}`);

(hasReleases ? describe : describe.skip).each(releases)('a portal of %s', (release) => {
  beforeAll(() => initReleased(release, path.join(top, release)));
  beforeEach(() => {
    rmSync(dir, { recursive: true, force: true });
    cpSync(path.join(top, release), dir, { recursive: true });
  });

  test("loses our code and keeps all that is the owner's", async () => {
    edit('.gitignore', (text) => `${text}/private/\n`);
    edit('site.config.ts', (text) => text.replace('  brand:', '  // Legal chose this.\n  brand:'));
    edit('package.json', (text) => {
      const { scripts, devDependencies, ...rest } = JSON.parse(text);
      const ship = `${scripts.build} && ./ship`;
      return JSON.stringify({
        ...rest,
        scripts: { ...scripts, ship },
        overrides: { ms: '2.1.3' },
        devDependencies: { ...devDependencies, leftpad: '1.0.0' },
      });
    });
    writeFile(
      dir,
      'src/pages/team.tsx',
      "import clsx from 'clsx';\nimport { Icon } from '../icons/Icon';\n",
    );
    writeFile(
      dir,
      'docs/tools.mdx',
      '<Code language="typescript" />\n\n```js\nimport a from "yaml";\n```\n',
    );
    const coverage = { userLinkVerify: { income: { income: true } } };
    writeFile(dir, 'data/providers.json', JSON.stringify([{ name: 'Acme', coverage }]));
    const content =
      /^(\.gitignore|published-routes|(openapi|static|paylink\w*)[/.]|docs\/(?!testing))/;
    const before = fingerprints(content);

    await update();
    expect(fingerprints(content)).toEqual(before);
    expect(
      fingerprints(/^(core|plugins|scripts|e2e|bench|manual)\/|\.test\.ts$|portal-release/),
    ).toEqual([]);
    expect(listFiles(dir, undefined, 'src')).toEqual(['src/pages/team.tsx']);
    expect(read('src/pages/team.tsx')).toContain("'@portal/src/icons/Icon'");
    expect(read('site.config.ts')).toMatch(/from 'provider-docs'[^]*Legal chose this/);
    const site = checkSiteConfig(readSettings(dir).site);
    expect(site.products.map(({ accent }) => accent.light)).toEqual(['#4b3fd6', '#08706a']);
    expect(site.search.synonyms).toContainEqual(['employee', 'worker']);
    expect(read('data/fields.yaml')).toContain('operation: getIncome');
    expect(JSON.parse(read('data/providers.json'))[0].coverage.userLinkVerify.income).toMatchObject(
      { income: true, annualIncome: false },
    );
    const { scripts, dependencies, overrides } = JSON.parse(read('package.json'));
    expect(overrides).toHaveProperty('ms', '2.1.3');
    expect([scripts.ship, scripts.bench]).toEqual([
      'node .portal/run.mjs build && ./ship',
      undefined,
    ]);
    expect(dependencies).toMatchObject({ leftpad: '1.0.0', clsx: expect.any(String) });
    expect(['jest', 'typescript', 'yaml'].filter((name) => name in dependencies)).toEqual([]);
    expect(read('README.md')).not.toContain('npm run bench');
    expect(await update()).toBe('The portal is up to date.');
  });

  test('with an edit to our code is left as it is, and told where the edit belongs', async () => {
    edit('src/landing/Home/index.tsx', (text) => `${text}// Our headline.\n`);
    const before = fingerprints();
    await expect(update()).rejects.toThrow(/src\/landing\/Home\/index\.tsx: set `home\.title`/);
    expect(fingerprints()).toEqual(before);

    await update(true);
    expect(read('edits-before-update/src/landing/Home/index.tsx.txt')).toContain('Our headline.');
    expect(read('.gitignore')).toBe(readFileSync(path.join(top, release, '.gitignore'), 'utf8'));
  });

  test('names an import of a file that is gone, and changes nothing', async () => {
    writeFile(dir, 'src/pages/a.tsx', "\nimport { Footer } from '@site/src/shell/Footer';\n");
    const before = fingerprints();
    await expect(update()).rejects.toThrow('src/pages/a.tsx:2: @site/src/shell/Footer');
    expect(fingerprints()).toEqual(before);
  });

  test('ends the same when an update is cut short and run again', async () => {
    await update();
    const whole = fingerprints();
    rmSync(dir, { recursive: true });
    cpSync(path.join(top, release), dir, { recursive: true });
    const { changeFolder } = jest.requireActual('../../core/files/changeFolder');
    folders.changeFolder
      .mockImplementationOnce(changeFolder)
      .mockRejectedValueOnce(new Error('Killed.'));
    await expect(update()).rejects.toThrow('Killed.');
    await update();
    expect(fingerprints()).toEqual(whole);
  });

  test('takes a later package, and keeps an edited workflow and a swizzled component', async () => {
    await update();
    edit('.github/workflows/deploy.yml', (text) => `${text}# Ours.\n`);
    writeFile(dir, 'src/theme/Footer/index.tsx', 'export default () => null;\n');
    const kept = fingerprints(/^(\.github|src)/);
    await update(false, 'two');
    expect(fingerprints(/^(\.github|src)/)).toEqual(kept);
    expect(existsSync(path.join(dir, '.portal/provider-docs-one.tar.gz'))).toBe(false);
    expect(read('package.json')).toContain('file:.portal/provider-docs-two.tar.gz');
  });
});
