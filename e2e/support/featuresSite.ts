import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { buildSiteOnce, buildTimeout, root, sitesDir } from './builds';
import { freezeDepotV1, served } from './fixtureSite';
import { copyProject } from './projectCopy';
import { test as base } from './test';

export * from './test';
export { liveHosts } from '../features-portal/liveHosts';

async function build(dir) {
  const projectDir = path.join(sitesDir, 'features-project');
  rmSync(projectDir, { recursive: true, force: true });
  const project = copyProject(projectDir);
  await freezeDepotV1(project);
  project.write('fixture.config.ts', project.read('site.config.ts'));
  cpSync(path.join(root, 'e2e', 'features-portal'), projectDir, { recursive: true });
  rmSync(path.join(projectDir, 'data'), { recursive: true });
  return project.run('build', ['--out-dir', dir]).then((result) => {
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
