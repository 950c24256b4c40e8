import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../command/runCommand';

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

interface Step {
  name: string;
  command: string;
  /** Test runners report their own counts. A step without a report counts as one check. */
  count?: (report: string) => Counts;
}

const reportFile = path.join(projectRoot, '.e2e', 'report.json');

export const steps: Step[] = [
  { name: 'lint', command: 'eslint --max-warnings 0 .' },
  { name: 'format', command: 'prettier --check .' },
  { name: 'types', command: 'tsc' },
  { name: 'contracts', command: 'redocly lint --format stylish' },
  {
    name: 'unit',
    command: 'jest --json --outputFile .e2e/report.json',
    count(report) {
      const jest = JSON.parse(report);
      const failed = jest.numFailedTests + jest.numRuntimeErrorTestSuites;
      return { passed: jest.numPassedTests, failed, skipped: jest.numPendingTests };
    },
  },
  {
    name: 'browser',
    command: 'playwright test --reporter list,json',
    count(report) {
      const { stats } = JSON.parse(report);
      return {
        passed: stats.expected,
        failed: stats.unexpected + stats.flaky,
        skipped: stats.skipped,
      };
    },
  },
];

export function runStep({ name, command, count }: Step): Counts {
  console.log(`\n== ${name}: ${command}`);
  rmSync(reportFile, { force: true });
  const { status } = spawnSync(command, {
    cwd: projectRoot,
    shell: true,
    stdio: 'inherit',
    env: {
      ...process.env,
      PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile,
      REDOCLY_TELEMETRY: 'off',
      REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
    },
  });
  const counts =
    count && existsSync(reportFile)
      ? count(readFileSync(reportFile, 'utf8'))
      : { passed: status === 0 ? 1 : 0, failed: 0, skipped: 0 };
  return { ...counts, failed: Math.max(counts.failed, status === 0 ? 0 : 1) };
}
