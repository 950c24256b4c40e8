import { spawn } from 'node:child_process';
import { once } from 'node:events';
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
  {
    name: 'contracts',
    command: 'redocly lint --format stylish openapi/*.yaml openapi/versions/*.yaml',
  },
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

/** A test runner uses every core. The other steps use one each, so they run side by side. */
export async function runSteps(chosen: Step[]): Promise<Counts[]> {
  const results = await Promise.all(chosen.filter((step) => !step.count).map(runCheck));
  for (const runner of chosen.filter((step) => step.count)) results.push(await runTests(runner));
  return results;
}

async function runCheck(step: Step): Promise<Counts> {
  const { hasPassed, output } = await execute(step, 'pipe');
  console.log(`${heading(step)}\n${output.trimEnd()}`);
  return { passed: hasPassed ? 1 : 0, failed: hasPassed ? 0 : 1, skipped: 0 };
}

async function runTests(step: Step): Promise<Counts> {
  console.log(heading(step));
  rmSync(reportFile, { force: true });
  const { hasPassed } = await execute(step, 'inherit');
  const counts =
    step.count && existsSync(reportFile)
      ? step.count(readFileSync(reportFile, 'utf8'))
      : { passed: 0, failed: 1, skipped: 0 };
  return { ...counts, failed: Math.max(counts.failed, hasPassed ? 0 : 1) };
}

const heading = ({ name, command }: Step): string => `\n== ${name}: ${command}`;

async function execute(
  { command }: Step,
  stdio: 'pipe' | 'inherit',
): Promise<{ hasPassed: boolean; output: string }> {
  const child = spawn(command, {
    cwd: projectRoot,
    shell: true,
    stdio,
    env: {
      ...process.env,
      PLAYWRIGHT_JSON_OUTPUT_FILE: reportFile,
      REDOCLY_TELEMETRY: 'off',
      REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true',
    },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const [status] = await once(child, 'close');
  return { hasPassed: status === 0, output };
}
