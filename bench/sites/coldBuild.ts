import { rmSync } from 'node:fs';
import path from 'node:path';
import { runProgram, type Cost, type RunLimits } from './runProgram';

/** Runs a site's build commands with no cache, and adds up their cost. */
export async function coldBuild(
  dir: string,
  commands: string[][],
  env: NodeJS.ProcessEnv = {},
  limits?: RunLimits,
): Promise<Cost> {
  for (const cache of ['node_modules/.cache', '.docusaurus', 'build']) {
    rmSync(path.join(dir, cache), { recursive: true, force: true });
  }
  const total = { seconds: 0, peakMegabytes: 0 };
  for (const command of commands) {
    const { seconds, peakMegabytes } = await runProgram(dir, command, env, limits);
    total.seconds += seconds;
    total.peakMegabytes = Math.max(total.peakMegabytes, peakMegabytes);
  }
  return total;
}

export const npmBuild = ['npm', 'run', 'build'];
