import { execFile } from 'node:child_process';
import path from 'node:path';
import { readAddress } from '../core/settings/readAddress';
import { serveSite } from '../scripts/start/serveSite';
import { printTable, progress } from './report';
import type { Bench } from './types';

interface Check {
  id: string;
  status: string;
  message: string;
}

const checker = 'afdocs@0.24';

/** Runs the public checker of docs for coding assistants against a local build. */
export async function assistantsReport({ portal, workDir, node22 }: Bench): Promise<void> {
  if (!node22 && parseInt(process.versions.node) < 22)
    return progress(`skipping ${checker}, which needs Node 22: name its folder with --node22`);
  const { url: origin, baseUrl } = readAddress(process.env, { sampleContent: true });
  const site = await serveSite(portal.build, { baseUrl, publicUrl: origin + baseUrl });
  const flags = ['--format', 'json', '--sampling', 'deterministic', '--request-delay', '0'];
  const PATH = [node22, process.env.PATH].filter(Boolean).join(path.delimiter);
  // A failed check sets the exit status, so only the report tells whether the checker ran.
  const report = await new Promise<string>((resolve, reject) =>
    execFile(
      'npx',
      ['--yes', checker, 'check', site.url, '--canonical-origin', origin, ...flags],
      { cwd: workDir, env: { ...process.env, PATH }, maxBuffer: Infinity },
      (error, stdout) => (stdout ? resolve(stdout) : reject(error)),
    ),
  ).finally(site.close);

  const checks: Check[] = JSON.parse(report).results;
  const others = checks.filter(({ status }) => status !== 'pass');
  printTable(
    `${checker}: ${checks.length - others.length} of ${checks.length} checks pass`,
    ['Other checks', 'Result', 'Why'],
    others.map(({ id, status, message }) => [id, status, message]),
  );
}
