import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { buildSiteOnce, buildTimeout, root, sitesDir, succeed } from './builds';
import { contractOf } from './fixtureContracts';
import { fixtureOrigin, freezeDepotV1, served } from './fixtureSite';
import { copyProject } from './projectCopy';
import { test as base } from './test';

export * from './test';
export { liveHosts } from '../features-portal/liveHosts';

/** Docusaurus reads a page's last update from Git, and a new portal is in no repository. */
async function commitOverview(cwd) {
  const identity = { NAME: 'The depot', EMAIL: 'depot@example.com', DATE: '2026-02-03T12:00:00Z' };
  const env = Object.fromEntries(
    Object.entries(identity).flatMap(([key, value]) => [
      [`GIT_AUTHOR_${key}`, value],
      [`GIT_COMMITTER_${key}`, value],
    ]),
  );
  const git = (...args) => succeed('git', args, { cwd, env });
  await git('init');
  await git('add', 'depot/index.mdx');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Add the overview');
}

async function build(dir) {
  const projectDir = path.join(sitesDir, 'features-project');
  rmSync(projectDir, { recursive: true, force: true });
  const project = copyProject(projectDir);
  await freezeDepotV1(project);
  // Here the current version has also lost something: its barrows.
  project.writeContract(
    'openapi/versions/depot-v1.yaml',
    contractOf('depot API', ['crate', 'pallet', 'van', 'barrow']),
  );
  project.write('fixture.config.ts', project.read('site.config.ts'));
  project.write('fixture.navigation.ts', project.read('navigation.ts'));
  cpSync(
    path.join(root, 'plugins/contracts/fixtures/hidden-parts.yaml'),
    path.join(projectDir, 'openapi/hidden-parts.yaml'),
  );
  cpSync(path.join(root, 'e2e', 'features-portal'), projectDir, { recursive: true });
  rmSync(path.join(projectDir, 'data'), { recursive: true });
  await commitOverview(projectDir);
  return project.run('build', ['--out-dir', dir], { SITE_URL: fixtureOrigin }).then((result) => {
    project.write('build.log', result.output);
    return result;
  });
}

/**
 * The fixture portal with e2e/features-portal laid over it: all that is off by default, such as a
 * blog, a second language, live requests and a split reference, and no provider list.
 */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => served(await buildSiteOnce('features', 'features', build), use),
    { scope: 'worker', timeout: buildTimeout },
  ],
});

export const buildLog = path.join(sitesDir, 'features-project', 'build.log');
