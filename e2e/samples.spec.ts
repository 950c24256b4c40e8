import { load } from 'cheerio';
import { findOnPath } from '../scripts/test/chromium';
import { canRun, runSamples } from '../core/openapi/requests/fixtures/runners';
import { scopeOfPath } from '../core/products/scope';
import { run } from './support/builds';
import { portal } from './support/ownSite';
import { startPrism } from './support/prism';
import { recordStatuses, requestSamples } from './support/samples';
import { builtHtml, expect, sitemapPaths, test } from './support/test';

let mock;
test.beforeAll(async () => (mock = await startPrism(portal)));
test.afterAll(() => mock.stop());

function mockOf(route) {
  const { product, version } = scopeOfPath(portal.products, route);
  const { name } = portal.products.find(({ id }) => id === product) ?? portal.products[0];
  return mock.urls[version === 'current' ? name : `${name} ${version}`];
}

// The simulator's own controls are in no product's contract. The workflows' test runs them.
const callsTheApi = ({ code }) => !code.includes('/simulator/');

for (const language of portal.sampleLanguages) {
  test(`every ${language} sample on the site gets its answer from Prism`, async ({ site }) => {
    test.skip(!canRun(language), `no runtime for ${language} is installed`);
    test.setTimeout(600_000);
    let count = 0;
    for (const url of new Set(Object.values(mock.urls))) {
      const shown = sitemapPaths(site.dir)
        .filter((route) => mockOf(route) === url)
        .flatMap((route) =>
          requestSamples(site.dir, route, language).map((sample) => ({ ...sample, route })),
        );
      const samples = [...new Map(shown.map((one) => [one.code, one])).values()].filter(
        callsTheApi,
      );
      if (samples.length === 0) continue;
      const recorder = await recordStatuses(url);
      const codes = samples.map(({ code }) => code);
      await runSamples(language, codes, { env: { API_BASE_URL: recorder.url } }).finally(
        recorder.close,
      );

      expect(recorder.statuses).toHaveLength(samples.length);
      samples.forEach(({ code, name, route }, index) => {
        const { status, violations } = recorder.statuses[index];
        // Without strict contracts, an owner's example may be wrong. It must still reach its operation.
        if (violations && !portal.strictContracts && ![401, 404, 405].includes(status)) return;
        const asked = /Prefer[^\n]*code=(\d+)/.exec(code)?.[1];
        expect
          .soft(violations ?? String(status), `${name} on ${route}`)
          .toMatch(new RegExp(`^${asked ?? '2\\d\\d'}$`));
      });
      count += samples.length;
    }
    console.log(`Ran ${count} ${language} samples.`);
    expect(count).toBeGreaterThan(0);
  });
}

test('every hand-written JSON, JavaScript, Python and shell sample parses', async ({ site }) => {
  const check = {
    javascript: 'node --input-type=module --check <<< "$CODE"',
    bash: 'bash -n <<< "$CODE"',
    ...(findOnPath('python3') && {
      python: 'python3 -c "import ast, os; ast.parse(os.environ[\'CODE\'])"',
    }),
  };
  for (const route of sitemapPaths(site.dir)) {
    const $ = load(builtHtml(site.dir, route));
    for (const node of $('.code[data-kind=code] code').toArray()) {
      const [language, code] = [node.attribs.class.replace('language-', ''), $(node).text()];
      if (language === 'json')
        expect.soft(() => JSON.parse(code), `${route}: ${code}`).not.toThrow();
      if (!check[language]) continue;
      const { status, stderr } = await run('bash', ['-c', check[language]], {
        env: { CODE: code },
      });
      expect.soft(status, `${route}: ${stderr}`).toBe(0);
    }
  }
});
