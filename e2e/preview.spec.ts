import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { serveSite } from '../scripts/start/serveSite';
import { buildTimeout, npmRun, oneBuildAtATime } from './support/builds';
import { expect, test, visit } from './support/fixtureSite';

const contract = `\uFEFFopenapi: 3.0.3
info: { title: "Pets {of} <b>mine</b>", version: "1", description: "See [the guide](/elsewhere)." }
paths:
  /pets:
    get:
      description: "Use {identifier}, <token>, <100 & <script>window.ran = true</script>"
      responses:
        "200":
          description: The pets.
          content:
            application/json:
              schema: { type: object, properties: { whiskerCount: { type: integer } } }
              examples: { few: { value: { whiskerCount: 2 } }, many: { value: { whiskerCount: 24 } } }
`.replaceAll('\n', '\r\n');

function saved(text, name = 'pets (draft).yaml') {
  const file = test.info().outputPath(name);
  writeFileSync(file, text);
  return file;
}

test('previews any contract as a working page', async ({ page, problems }) => {
  test.setTimeout(buildTimeout);
  const outDir = test.info().outputPath('site');
  const { status, output } = await oneBuildAtATime(() =>
    npmRun('preview:api', [saved(contract), '--out-dir', outDir]),
  );
  expect(status, output).toBe(0);
  expect(readFileSync(path.join(outDir, 'index.html'), 'utf8')).toContain('whiskerCount');

  const served = await serveSite(outDir);
  await visit(page, `${served.url}/`);
  await expect(page.locator('h1')).toHaveText('Pets {of} <b>mine</b>');
  await expect(page.locator('.entry')).toContainText('Use {identifier}, <token>, <100 & <script>');
  await page.getByRole('button', { name: '200 many' }).click();
  await expect(page.locator('[data-kind=example] pre:visible')).toContainText('24');
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(problems).toEqual([]);
  await served.close();
});

test('a broken contract gives its file, place and cause, and writes nothing', async () => {
  const outDir = test.info().outputPath('site');
  const { status, stderr } = await npmRun('preview:api', [
    saved(contract.replace('{ type: integer }', `{ $ref: './Count.yaml' }`)),
    '--out-dir',
    outDir,
  ]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/pets \(draft\)\.yaml:12:\d+ at .*whiskerCount.*Count.*\n$/);
  expect(existsSync(outDir)).toBe(false);
});

test('a folder of other files is never built over', async () => {
  mkdirSync(test.info().outputPath('mine'));
  saved('Keep me.', 'mine/notes.txt');
  const { status, stderr } = await npmRun('build', ['--out-dir', test.info().outputPath('mine')]);
  expect([status, readdirSync(test.info().outputPath('mine'))]).toEqual([1, ['notes.txt']]);
  expect(stderr).toContain('Choose an empty folder');
});
