import path from 'node:path';
import { measureCoverage } from './coverage';
import { printTable, progress, verdict } from './report';
import { runProgram } from './sites/runProgram';
import type { Bench } from './types';

export async function coverageReport({ workDir, portal }: Bench): Promise<void> {
  progress('coverage filters');
  const { providers, filters } = await measureCoverage(async (name, env) => {
    const outDir = path.join(workDir, name);
    await runProgram(portal.dir, ['npm', 'run', 'build', '--', '--out-dir', outDir], env);
    return outDir;
  });
  printTable(
    `Coverage with ${providers} providers`,
    ['Route', 'Filter', 'Median', 'Worst', 'Within 100 ms'],
    filters.map(({ route, filter, medianMs, worstMs }) => [
      route,
      filter,
      `${medianMs} ms`,
      `${worstMs} ms`,
      verdict(worstMs <= 100),
    ]),
  );
}
