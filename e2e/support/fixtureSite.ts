import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { serveSite } from '../../scripts/start/serveSite';
import { buildSiteOnce, buildTimeout, sitesDir } from './builds';
import { contracts, depotV1 } from './fixtureContracts';
import { farms, millFields, thousandProviders } from './fixtureProviders';
import { copyProject, projectAt } from './projectCopy';
import { test as base } from './test';

export { site as settings } from '../fixture-portal/site.config';
export * from './test';

export const fixtureOrigin = 'https://docs.example.com';

const projectDir = path.join(sitesDir, 'fixture-project');

export async function freezeDepotV1(project) {
  project.writeContract('openapi/depot.yaml', depotV1);
  const { status, output } = await project.run('docs:version', ['depot', 'v1']);
  if (status !== 0) throw new Error(output);
  project.writeContract('openapi/depot.yaml', contracts['openapi/depot.yaml']);
}

/** One copy serves every build of the fixture portal, so that they share a warm cache. */
async function fixtureProject() {
  if (existsSync(path.join(projectDir, 'thousand-providers.json'))) return projectAt(projectDir);
  rmSync(projectDir, { recursive: true, force: true });
  const project = copyProject(projectDir);
  await freezeDepotV1(project);
  project.write('data/mill/fields.yaml', millFields);
  project.write('data/mill/providers.json', JSON.stringify(farms));
  project.write('thousand-providers.json', JSON.stringify(thousandProviders()));
  return project;
}

/** The folder of a build of the fixture portal with these settings, made once per test run. */
export const builtFixture = (name, env = {}) =>
  buildSiteOnce(name, 'fixture', async (dir) =>
    (await fixtureProject()).run('build', ['--out-dir', dir], { SITE_URL: fixtureOrigin, ...env }),
  );

export async function served(dir, use, options) {
  const running = await serveSite(dir, options);
  await use({ ...running, dir });
  await running.close();
}

/**
 * For tests of behaviour, which must hold whatever content the owner has. `site` is the portal in
 * e2e/fixture-portal: shop at the root, depot with a frozen v1, and a mill with unusual routes.
 */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => served(await builtFixture('fixture'), use),
    { scope: 'worker', timeout: buildTimeout },
  ],
});
