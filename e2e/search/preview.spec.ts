import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { searchContract } from '../../core/search/fixtures/contract';
import { serveSite } from '../../scripts/start/serveSite';
import { buildTimeout, npmRun, oneBuildAtATime, sitesDir } from '../support/builds';
import { expect, test, visit } from '../support/fixtureSite';
import { expectLanded, searchOf } from './dialog';

let preview;

test.beforeAll(async () => {
  test.setTimeout(buildTimeout);
  const dir = path.join(sitesDir, 'search-preview');
  if (!existsSync(dir)) {
    writeFileSync(`${dir}.json`, JSON.stringify(searchContract));
    // A preview's records are in no collection, so it must ignore these settings.
    const env = {
      TYPESENSE_URL: 'http://127.0.0.1:9',
      TYPESENSE_COLLECTION: 'docs',
      TYPESENSE_SEARCH_KEY: 'key',
    };
    const { status, output } = await oneBuildAtATime(() =>
      npmRun('preview:api', [`${dir}.json`, '--out-dir', dir], { env }),
    );
    expect(status, output).toBe(0);
  }
  preview = await serveSite(dir);
});
test.afterAll(() => preview?.close());

for (const [query, anchor] of [
  ['url', 'shop__get-company--response-branding-logo-url'],
  ['_id', 'shop__get-company--response-_id'],
  ['end-monitoring', 'shop__stop-watching'],
  ['gross amount', 'shop__list-statements--response-ytdGrossAmount'],
  ['pumpernickel', 'shop__get-company'],
  ['list statements faultCode', 'shop__list-statements--400-faultCode'],
]) {
  test(`in a contract's preview, "${query}" lands on its place`, async ({ page, problems }) => {
    const { dialog, find } = searchOf(page);
    await visit(page, preview.url);
    await find(query);
    await dialog.locator(`[role=option][href="/#${anchor}"]`).click();
    await expectLanded(page, anchor);
    await expect(page.locator(`[id="${anchor}"]`)).toBeFocused();
    expect(problems).toEqual([]);
  });
}
