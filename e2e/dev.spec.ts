import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { parseDocument } from 'yaml';
import { buildTimeout, cleanEnv, root } from './support/builds';
import { addFixtureEndpoint } from './support/fixtureEndpoint';
import { copyProject } from './support/projectCopy';
import { expect, test } from './support/fixtureSite';

function freePort() {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });
}

test('npm run dev shows a changed page, contract, object and navigation by itself', async ({
  page,
}) => {
  test.setTimeout(buildTimeout);
  const project = copyProject();
  addFixtureEndpoint(project);
  project.write(
    'docs/airships.mdx',
    '# Airships\n\nFirst draft.\n\n<ApiRequest operation="moorZeppelin" />\n',
  );
  project.edit('openapi/shop.yaml', (text) => {
    const contract = parseDocument(text);
    const properties = { ballast: { type: 'number' } };
    contract.setIn(['components', 'schemas', 'Gondola'], { type: 'object', properties });
    return contract.toString();
  });
  const port = await freePort();
  const shows = (text) => expect(page.locator('main')).toContainText(text, { timeout: 120_000 });

  const server = spawn(process.execPath, [`${root}/scripts/run.mjs`, 'dev', '--port', port], {
    cwd: project.dir,
    env: cleanEnv(),
    stdio: 'ignore',
  });
  try {
    await expect(() => page.goto(`http://localhost:${port}/airships`)).toPass({
      timeout: 180_000,
    });
    await shows('hangarCode');
    project.edit('docs/airships.mdx', (text) => text.replace('First', 'Second'));
    await shows('Second draft.');
    project.edit('openapi/zeppelins.json', (text) => text.replace('hangarCode', 'mastCode'));
    await shows('mastCode');
    const simulator = await page.request.get(`http://localhost:${port}/simulator.mjs`);
    expect(await simulator.text()).toContain('mastCode');
    await page.goto(`http://localhost:${port}/reference/api/object__gondola`);
    await shows('ballast');
    project.edit('openapi/shop.yaml', (text) => text.replace('ballast', 'sandbags'));
    await shows('sandbags');
    await page.goto(`http://localhost:${port}/airships`);
    project.edit('navigation.ts', (text) => text.replace("'Overview'", "'Bird’s-eye view'"));
    await expect(page.getByRole('navigation', { name: 'Pages' })).toContainText('Bird’s-eye view', {
      timeout: 180_000,
    });
  } finally {
    await new Promise((done) => server.once('exit', done).kill());
    project.remove();
  }
});
