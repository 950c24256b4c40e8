import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { simulatorPath } from '../core/products/addresses';
import { median, printTable, verdict } from './report';
import type { Bench } from './types';

const stopwatch = `import { createSimulator } from './simulator.mjs';
const times = Array.from({ length: 21 }, () => {
  const start = performance.now();
  createSimulator({ seed: 1, now: '2026-03-09' });
  return performance.now() - start;
});
console.log(JSON.stringify(times));`;

/** What an integrator's own tests pay for the simulator, as it is downloaded. */
export async function testingReport({ portal, workDir }: Bench): Promise<void> {
  const cwd = path.join(workDir, 'deposit');
  cpSync(path.join(portal.build, 'examples/deposit'), cwd, { recursive: true });
  cpSync(path.join(portal.build, simulatorPath), path.join(cwd, simulatorPath));
  writeFileSync(path.join(cwd, 'stopwatch.mjs'), stopwatch);
  const node = (flag: string): string => String(execFileSync(process.execPath, [flag], { cwd }));

  const times: number[] = JSON.parse(node('stopwatch.mjs'));
  const [first = NaN] = times;
  const start = performance.now();
  node('--test');
  const seconds = (performance.now() - start) / 1000;
  const fresh = `${median(times).toFixed(1)} ms, and ${first.toFixed(1)} ms for the first`;
  printTable(
    'Testing against the simulator',
    ['Measure', 'Figure', 'Target', 'Result'],
    [
      ['A fresh simulator, once imported', fresh, '20 ms', verdict(Math.max(...times) < 20)],
      ["The Deposit back end's tests", `${seconds.toFixed(2)} s`, '2 s', verdict(seconds < 2)],
    ],
  );
}
