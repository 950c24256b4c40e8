import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../core/files/tree';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { loadPortal } from '../../scripts/command/portal';
import { projectRoot } from '../../scripts/command/runCommand';
import { ownFolder } from '../../scripts/packaging/release';
import { pageBytes } from '../pageBytes';
import { median, printTable, progress, times, verdict } from '../report';
import { alternativeSite } from '../sites/alternativeSite';
import { coldBuild, npmBuild } from '../sites/coldBuild';
import { runProgram, type Cost } from '../sites/runProgram';
import { stockDocsPage, stockSite } from '../sites/stockSite';
import type { Bench } from '../types';
import { editTimes } from './editTimes';

const seconds = (value: number): string => `${value.toFixed(1)} s`;

/** What it costs an owner to adopt the package: as a portal from `init`, and as a preset. */
export async function packageReport({ workDir, contractFile }: Bench): Promise<void> {
  progress('creating and installing a portal');
  const dir = path.join(workDir, 'owner');
  rmSync(dir, { recursive: true, force: true });
  const init = [process.execPath, 'scripts/run.mjs', 'init', dir, '--contract', contractFile];
  await runProgram(projectRoot, init);
  const files = listFiles(dir, /^openapi$/).length;
  await runProgram(dir, [...npmBuild, '--', '--help']);
  const megabytes = parseInt(execFileSync('du', ['-sm', 'node_modules'], { cwd: dir }).toString());

  progress('cold builds');
  const alternative = await alternativeSite(
    workDir,
    await loadSiteContract(contractFile, loadPortal()),
  );
  const [ours, theirs]: [Cost[], Cost[]] = [[], []];
  for (let run = 0; run < 3; run++) {
    ours.push(await coldBuild(dir, [npmBuild]));
    theirs.push(await alternative.build());
  }
  const [build = 0, other = 0] = [ours, theirs].map((costs) =>
    median(costs.map((one) => one.seconds)),
  );
  const test = (await coldBuild(dir, [['npm', 'test']])).seconds;

  progress('edits under npm run dev');
  const edits = await editTimes(dir);
  progress('the preset in a stock site');
  const scripts = await presetScripts(workDir, dir, contractFile);

  const row = (
    label: string,
    figure: string | number,
    target: string,
    isMet: boolean,
  ): (string | number)[] => [label, figure, target, verdict(isMet)];
  printTable(
    `The package, with ${path.basename(contractFile)}`,
    ['Measure', 'Figure', 'At most', 'Result'],
    [
      row('Files in a new portal, besides its contract', files, '20', files <= 20),
      row('Its install', `${megabytes} MB`, '550 MB', megabytes <= 550),
      row('Its `npm test`', seconds(test), 'its build and 60 s', test <= build + 60),
      row(
        "Cold build, of the alternative's",
        `${times(build / other)} (${seconds(build)} and ${seconds(other)})`,
        '0.5 ×',
        build <= other / 2,
      ),
      row(
        'A contract edit on screen, of a page edit',
        `${times(edits.contract / edits.page)} (${seconds(edits.contract)} and ${seconds(edits.page)})`,
        '2 ×',
        edits.contract <= 2 * edits.page,
      ),
      row(
        "JavaScript of the preset's reference, of that site's docs page",
        times(scripts),
        '1.1 ×',
        scripts <= 1.1,
      ),
    ],
  );
}

async function presetScripts(workDir: string, portal: string, contract: string): Promise<number> {
  const tarball = listFiles(path.join(portal, ownFolder)).find((name) => name.endsWith('.tar.gz'));
  const dir = await stockSite(workDir, 'host');
  await runProgram(dir, ['npm', 'install', path.join(portal, ownFolder, tarball ?? '')]);
  const config = path.join(dir, 'docusaurus.config.js');
  const entry = JSON.stringify(['provider-docs/preset', { apis: [{ contract }] }]);
  const text = readFileSync(config, 'utf8').replace(/presets: \[.*/, () => `presets: [${entry},`);
  writeFileSync(config, text);
  await coldBuild(dir, [npmBuild]);
  const build = path.join(dir, 'build');
  return (await pageBytes(build, '/api/')) / (await pageBytes(build, `${stockDocsPage}/`));
}
