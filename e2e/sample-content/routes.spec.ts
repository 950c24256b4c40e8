import { readdirSync } from 'node:fs';
import path from 'node:path';
import { load } from 'cheerio';
import { builtHtml, expect, sitemapPaths, test, visit } from '../support/test';

const under = (prefix, names) => names.split(' ').map((name) => `${prefix}/${name}`);
const routes = {
  'user-link': [
    '/userlink',
    '/integrations/co-auth',
    '/plugins/banno',
    '/testing/redirect',
    '/products/tax/implementation',
    ...under('/reference', 'api continuous-access employment-data okta transact-sdk webhooks'),
    ...under('/guides', 'get-started build-your-own-ux jit-flow transact-events webhooks'),
    ...under(
      '/guides/transact-events',
      'best-practices-for-re-engagement create-a-conversion-funnel',
    ),
    ...under(
      '/guides/webhooks',
      'how-to-secure-webhook-endpoints how-to-set-up-webhooks how-to-test-webhook-endpoints',
    ),
    ...under('/products/deposit', 'best-practices implementation plan-your-ux'),
    ...under('/products/verify', 'data-scoping implementation plan-your-ux'),
  ],
  'pay-link': [
    '/paylink',
    ...under(
      '/paylink/guides',
      'get-started cde-bypass connect-accounts execute-actions ingest-data jit-flow optimistic-actions',
    ),
    ...under('/paylink/reference', 'api glossary transact-sdk webhooks'),
    ...under('/products/manage', 'implementation plan-your-ux'),
    ...under('/products/switch', 'implementation plan-your-ux'),
  ],
};

const endpoints =
  `POST /company/search, GET /user, PUT /user, PUT /user/{identifier}/end-monitoring,
  GET /user/{identifier}/tasks, POST /pre-screen, GET /company/{companyId}, POST /task-workflow,
  POST /task-workflow/from-linked-account, POST /task/message, POST /task/create, POST /task/prescreen,
  POST /access-token, PUT /access-token/{publicToken}/revoke, GET /task/{taskId}/file/{fileId}/generate-url,
  GET /task/{taskId}/details, GET /task/{taskId}/status, GET /linked-account/list/{identifier},
  GET /linked-account/{identifier}, GET /deposit-accounts/{identifier}, GET /employment/{identifier},
  GET /identity/{identifier}, GET /income/{identifier}, GET /statements/{identifier},
  GET /timesheets/{identifier}, GET /taxes/{identifier}, POST /employers/{_id}/refetch-data,
  GET /pay-link/accounts, GET /pay-link/accounts/{id}, POST /pay-link/accounts, DELETE /pay-link/accounts/,
  DELETE /pay-link/accounts/{id}, GET /pay-link/action-history, POST /pay-link/suggestion-review,
  POST /pay-link/financial-transactions/find-company, GET /pay-link/recurring-financial-transactions,
  GET /pay-link/financial-transactions/most-recent, GET /webhooks/endpoints, POST /webhooks/endpoints,
  PUT /webhooks/endpoints/{_id}, DELETE /webhooks/endpoints/{_id}, GET /secrets, POST /secrets,
  DELETE /secrets/{_id}`.split(/,\s+/);

const pageAt = (site, route) => load(builtHtml(site.dir, route));

test('every route is in its product, tab and sidebar', ({ site }) => {
  for (const [product, paths] of Object.entries(routes)) {
    for (const route of paths) {
      const $ = pageAt(site, route);
      expect
        .soft($('[aria-label=Products] [aria-current]').attr('data-accent'), route)
        .toBe(product);
      expect
        .soft($('[aria-label$=sections] [aria-current]').text(), route)
        .toBe(route.includes('/reference/') ? 'Reference' : 'Guides');
      expect.soft($('[aria-label=Pages] [aria-current=page]').attr('href'), route).toBe(route);
    }
  }
});

test('every page has 250 words of prose, and none repeats a paragraph of another', ({ site }) => {
  const firstSeen = new Map();
  for (const route of Object.values(routes).flat()) {
    const $ = pageAt(site, route);
    $('[data-chrome], pre').remove();
    expect.soft($('article').text().split(/\s+/).length, route).toBeGreaterThan(250);
    for (const text of $('article > p')
      .toArray()
      .map((p) => $(p).text())
      .filter((p) => p.length > 120)) {
      expect.soft(firstSeen.get(text), `${route} repeats: ${text}`).toBeUndefined();
      firstSeen.set(text, route);
    }
  }
});

test('the references hold the 44 endpoints, the general sections and at least 40 events', ({
  site,
}) => {
  const pages = ['/reference/api', '/paylink/reference/api'].map((route) => pageAt(site, route));
  const shown = pages.flatMap(($) =>
    $('[data-kind=request] .code-title', '.entry')
      .toArray()
      .map((title) => $(title).text()),
  );
  expect(endpoints).toHaveLength(44);
  expect(shown).toEqual(expect.arrayContaining(endpoints));
  for (const $ of pages) {
    expect(
      $(
        '#authentication, #errors, #paging, #rate-limits, #safe-retries, #sandbox-test-users, #going-to-production',
      ),
    ).toHaveLength(7);
  }
  expect(pageAt(site, '/reference/webhooks')('[data-entry=event]').length).toBeGreaterThanOrEqual(
    40,
  );
  expect(pageAt(site, '/paylink/reference/webhooks')('#pay-link-accounts-updated')).toHaveLength(1);
  expect(sitemapPaths(site.dir)).toEqual(
    expect.arrayContaining(['/paylink/v1', '/coverage-explorer/detail']),
  );
});

test('the references are files of their own, so the redeploy test of them is not skipped', ({
  site,
}) => {
  expect(readdirSync(path.join(site.dir, 'assets/blocks'))).not.toEqual([]);
});

test('#task__generate-file-url lands 220 px from the top', async ({ page }) => {
  await visit(page, '/reference/api#task__generate-file-url');
  await expect
    .poll(async () => (await page.locator('#task__generate-file-url').boundingBox()).y)
    .toBeCloseTo(220, -0.5);
});

test("previous and next follow paylink's navigation across the two docs instances", async ({
  page,
}) => {
  await visit(page, '/paylink/guides/get-started');
  await page.locator('a[rel=next]').click();
  await expect(page).toHaveURL('/products/switch/plan-your-ux');
  await expect(page.locator('a[rel=prev]')).toHaveAttribute('href', '/paylink/guides/get-started');
});

test('the SDK reference remembers the platform across pages and reloads', async ({ page }) => {
  await visit(page, '/reference/transact-sdk');
  await page.getByRole('button', { name: 'Android' }).first().click();
  await visit(page, '/paylink/reference/transact-sdk');
  await expect(page.locator('[data-for-platform~=android]').first()).toBeVisible();
  await expect(
    page.locator('[data-for-platform]:not([data-for-platform~=android]):visible'),
  ).toHaveCount(0);
});

test('a block that two pages share is shown after going from one to the other', async ({
  page,
  site,
}) => {
  const routesWith = (id) =>
    sitemapPaths(site.dir).filter((route) =>
      builtHtml(site.dir, route).includes(`data-block="${id}"`),
    );
  const id = readdirSync(path.join(site.dir, 'assets/blocks'))
    .flatMap((name) => /^(\w+)\.txt$/.exec(name)?.[1] ?? [])
    .find((one) => routesWith(one).length > 1);
  const [from, to] = routesWith(id);
  await visit(page, from);
  await page.evaluate((route) => {
    history.pushState({}, '', route);
    dispatchEvent(new PopStateEvent('popstate', { state: {} }));
  }, to);
  await expect(page.locator('link[type="text/markdown"]')).toHaveAttribute('href', `${to}.md`);
  await expect(page.locator(`[data-block="${id}"]`).first()).not.toBeEmpty();
});
