import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import path from 'node:path';
import { loadSiteContract } from '../core/openapi/files/loadSiteContract';
import { loadPortal } from '../scripts/command/portal';
import { assistantsReport } from './assistantsReport';
import { comparePages } from './comparePages';
import { coverageReport } from './coverageReport';
import { graphReport } from './large/graphReport';
import { largeReport } from './large/largeReport';
import { taskSearchReport } from './large/taskSearch';
import { firstRunReport, resourcesReport, servedReport } from './resources/resourcesReport';
import { packageReport } from './package/packageReport';
import { runReport } from './runReport';
import { progress } from './report';
import { searchReport } from './searchReport';
import { coldBuild, npmBuild } from './sites/coldBuild';
import { portalCopy } from './sites/portalCopy';
import { tenTimes } from './tenTimes';
import { testingReport } from './testingReport';

export const parts = {
  pages: comparePages,
  package: packageReport,
  run: runReport,
  testing: testingReport,
  large: largeReport,
  graph: graphReport,
  tasks: taskSearchReport,
  assistants: assistantsReport,
  search: searchReport,
  coverage: coverageReport,
  resources: resourcesReport,
  served: servedReport,
  firstRun: firstRunReport,
  scale: tenTimes,
};

export interface BenchOptions {
  only: (keyof typeof parts)[];
  runs: number;
  large?: string;
  contracts?: string;
  node22?: string;
  /** Keeps the other sites' installs for the next run. */
  keep?: string;
}

export async function runBench(
  contractFile: string,
  { only, runs, keep, large, contracts, node22 }: BenchOptions,
): Promise<void> {
  await loadSiteContract(contractFile, loadPortal());
  const workDir = keep
    ? path.join(keep, 'portal-bench')
    : mkdtempSync(path.join(tmpdir(), 'portal-bench-'));
  mkdirSync(workDir, { recursive: true });
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GB, Node ${process.version}`,
  );
  try {
    progress('building this portal');
    const dir = portalCopy(workDir, 'portal');
    await coldBuild(dir, [npmBuild]);
    // Later cold builds in the copy would delete it.
    const build = path.join(dir, 'finished');
    renameSync(path.join(dir, 'build'), build);
    const bench = {
      workDir,
      portal: { dir, build },
      guide: largestGuide(dir),
      contractFile,
      largeFile: large,
      contractsDir: contracts,
      node22,
      runs,
    };
    for (const part of only) {
      progress(`the part "${part}"`);
      // A whole run is long, so one failure does not cost the other parts.
      try {
        await parts[part](bench);
      } catch (error) {
        console.error(`The part "${part}" failed.`, error);
        process.exitCode = 1;
      }
    }
  } finally {
    if (!keep) rmSync(workDir, { recursive: true, force: true });
  }
}

function largestGuide(dir: string): string {
  const docs = path.join(dir, 'docs');
  const sizeOf = (file: string): number => statSync(path.join(docs, file)).size;
  const [largest = ''] = readdirSync(docs, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.mdx') && !/^reference|(^|[\\/])_/.test(file))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  return `/${largest.replace(/\.mdx$/, '').replaceAll(path.sep, '/')}`;
}
