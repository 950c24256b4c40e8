import path from 'node:path';
import { linkPackages } from '../../bench/sites/copyProject';
import { listFiles } from '../../core/files/tree';
import { serveSite } from '../../scripts/start/serveSite';
import { operation, sampleIn } from '../run/sample';
import { buildTimeout, succeed } from '../support/builds';
import { contractOf } from '../support/fixtureContracts';
import { projectAt, temporaryFolder } from '../support/projectCopy';
import { expect, test, visit } from '../support/test';

const guide = `# Guide

<p className="label code" style={{ color: 'var(--text, green)' }}>Their own class names.</p>

\`\`\`js
const theirs = 1;
\`\`\`

<ApiRequest operation="getLoaf" />
`;

const hosts = {
  'on webpack, with folders of index.html': { api: {} },
  'on Rspack with the v4 flags, final slashes and a sub-path': {
    api: { splitReference: true },
    more: { future: { v4: true }, trailingSlash: true, baseUrl: '/help/' },
  },
};

for (const [name, { api, more }] of Object.entries(hosts)) {
  test(`the preset adds a reference to a stock site ${name}`, async ({
    page,
    request,
    problems,
  }) => {
    test.setTimeout(buildTimeout);
    const repository = projectAt(temporaryFolder());
    const host = projectAt(path.join(repository.dir, 'website'));
    repository.writeContract('loaves.yaml', {
      ...contractOf('Loaves', ['loaf']),
      servers: [{ url: 'https://api.loaves.example.com' }],
    });
    const actions = [{ target: "$.paths['/loafs'].get", remove: true }];
    host.writeContract('hide.yaml', {
      overlay: '1.0.0',
      info: { title: 'Hide', version: '1' },
      actions,
    });
    const apis = [{ contract: '../loaves.yaml', overlays: ['hide.yaml'], route: '/api', ...api }];
    const settings = {
      title: 'Host',
      url: 'https://host.example.com',
      baseUrl: '/',
      favicon: 'data:,',
      ...more,
    };
    host.write(
      'docusaurus.config.js',
      `import blocks from 'provider-docs/remark';
export default {
  ...${JSON.stringify(settings)},
  themeConfig: { colorMode: { respectPrefersColorScheme: true } },
  presets: [
    ['classic', { docs: { beforeDefaultRemarkPlugins: [blocks] }, blog: false }],
    ['provider-docs/preset', { apis: ${JSON.stringify(apis)} }],
  ],
};`,
    );
    host.write('package.json', '{}');
    host.write('docs/guide.mdx', guide);
    host.write('src/pages/index.md', '# Home\n');
    host.write('static/llms.txt', 'Theirs.');
    linkPackages(host.dir);
    await succeed('npx', ['docusaurus', 'build'], { cwd: host.dir });

    const files = listFiles(path.join(host.dir, 'build'));
    const ours = [
      'api.md',
      'openapi/api.yaml',
      'openapi/api.postman_collection.json',
      'simulator.mjs',
      'mcp.mjs',
    ];
    expect(files).toEqual(expect.arrayContaining(ours));
    expect(files.filter((file) => /^(index|docs\/guide)\.md$/.test(file))).toEqual([]);
    expect(files.filter((file) => host.read(`build/${file}`).includes('listLoafs'))).toEqual([]);
    expect(host.read('build/llms.txt')).toBe('Theirs.');

    const site = await serveSite(path.join(host.dir, 'build'), { baseUrl: more?.baseUrl });
    try {
      await page.emulateMedia({ colorScheme: 'dark' });
      await visit(page, `${site.url}/docs/guide/`);
      const theirs = page.getByText('Their own class names.');
      await expect(theirs).toHaveCSS('color', 'rgb(0, 128, 0)');
      await expect(theirs).toHaveCSS('display', 'block');
      await expect(page.locator('.theme-code-block')).toContainText('const theirs');
      const inGuide = sampleIn(page.locator('.hosted-block'));
      await page.getByRole('button', { name: 'Python' }).click();
      await expect(inGuide.code).toContainText('import');
      await inGuide.button('Run').click();
      await expect(inGuide.answer).toContainText('First loaf');

      await visit(page, `${site.url}/api/#loaf__get-loaf--response-address-street-name`);
      await expect(page.locator('#loaf__get-loaf--response-address-street-name')).toBeInViewport();
      await expect(page.locator('nav.navbar')).toBeVisible();
      await expect(page.locator('[data-sample-bar]')).toHaveCSS(
        'background-color',
        'rgb(27, 27, 29)',
      );
      const sample = operation(page, 'getLoaf');
      await sample.button('Run').click();
      await expect(sample.status).toHaveText('200');
      expect(await (await request.get(`${site.url}/api/loaf__get-loaf.md`)).text()).toContain(
        '/loafs/{id}',
      );
      expect(problems).toEqual([]);
    } finally {
      await site.close();
      repository.remove();
    }
  });
}
