import { readFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../scripts/command/runCommand';
import { ensureChromium, quietFlags } from '../scripts/test/chromium';
import { runProgram } from './sites/runProgram';

export interface Vitals {
  blockingMs: number;
  layoutShift: number;
  largestPaintMs: number;
}

/** One run of Lighthouse's default profile, which is mobile, in a fresh browser. */
export async function lighthouse(url: string, workDir: string): Promise<Vitals> {
  const report = path.join(workDir, 'lighthouse.json');
  const flags = [
    '--headless',
    ...quietFlags,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  await runProgram(
    projectRoot,
    [
      process.execPath,
      'node_modules/lighthouse/cli/index.js',
      url,
      '--only-audits=total-blocking-time,cumulative-layout-shift,largest-contentful-paint',
      '--disable-full-page-screenshot',
      '--no-enable-error-reporting',
      '--output=json',
      `--output-path=${report}`,
      `--chrome-flags=${flags.join(' ')}`,
    ],
    { CHROME_PATH: ensureChromium() },
  );
  const { audits } = JSON.parse(readFileSync(report, 'utf8'));
  return {
    blockingMs: audits['total-blocking-time'].numericValue,
    layoutShift: audits['cumulative-layout-shift'].numericValue,
    largestPaintMs: audits['largest-contentful-paint'].numericValue,
  };
}
