import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { loadContract } from '../../core/openapi/files/loadContract';
import { kB, printTable, progress, verdict } from '../report';
import { runProgram } from '../sites/runProgram';
import type { Bench } from '../types';
import { firstRunBytes } from './firstRunBytes';
import { Life, type Label } from './Life';
import { prismIn, rateOf, simulator, whileServing, type Server } from './servers';
import { sampleRequest, Trial } from './Trial';

const contracts = [
  'resend.yaml',
  'box.json',
  'xero.yaml',
  'stripe.yaml',
  'adyen-legal-entity-v3.yaml',
  'adyen-management-v3.yaml',
];
const packages = ['stripe@13.5.0', 'resend@6.45.0', '@stoplight/prism-cli@5.14.2'];

const stemOf = (file: string): string => path.parse(file).name;
const share = (right: number, all: number, least: number): string =>
  `${right} of ${all} (${((100 * right) / all).toFixed(1)}%), ${verdict(right >= least * all)}`;

function filesIn({ contractsDir }: Pick<Bench, 'contractsDir'>): string[] {
  if (!contractsDir) progress('skipping the real contracts: name their folder with --contracts');
  return contractsDir
    ? contracts.map((name) => path.join(contractsDir, name)).filter(existsSync)
    : [];
}

/** How often the simulator is right on real contracts, with no handler. */
export async function resourcesReport(bench: Pick<Bench, 'contractsDir'>): Promise<void> {
  const rows = [];
  const failures = [];
  for (const file of filesIn(bench)) {
    const name = path.basename(file);
    progress(`living the resources of ${name}`);
    const trial = new Trial(await loadContract(file));
    const samples = await trial.failedSamples();
    const csv = readFileSync(path.join(__dirname, 'labels', `${stemOf(file)}.csv`), 'utf8');
    const labels = Papa.parse<Label>(csv, { header: true, skipEmptyLines: true }).data;
    const lives = [];
    for (const label of labels) {
      const failure = await new Life(trial, label).failure();
      if (failure) lives.push(`${label.resource}: ${failure}`);
    }
    const { entries, fit } = trial;
    rows.push([
      name,
      share(entries.length - samples.length, entries.length, 0.99),
      share(labels.length - lives.length, labels.length, 0.9),
      share(fit.judged - fit.misfits, fit.judged, 1),
    ]);
    failures.push(
      ...[...samples, ...lives, ...fit.faults].map((failure) => `- ${name}, ${failure}`),
    );
  }
  const headings = ['Contract', 'Samples (99%)', 'Whole lives (90%)', 'Answers that fit (all)'];
  printTable('The simulator on real contracts', headings, rows);
  console.log(`\n${failures.join('\n')}`);
}

/** The vendors' own clients against the served simulator, and its speed beside Prism's. */
export async function servedReport(bench: Pick<Bench, 'contractsDir' | 'workDir'>): Promise<void> {
  const files = filesIn(bench);
  if (files.length === 0) return;
  const dir = path.join(bench.workDir, 'clients');
  cpSync(path.join(__dirname, 'clients'), dir, { recursive: true });
  writeFileSync(path.join(dir, 'package.json'), '{}');
  await runProgram(dir, ['npm', 'install', '--ignore-scripts', ...packages]);
  const rows = [];
  for (const file of files) {
    progress(`serving ${path.basename(file)}`);
    const contract = await loadContract(file);
    const reads = listEntries(contract, 'operation').filter(({ method }) => method === 'get');
    const job = path.join(dir, `${stemOf(file)}.mjs`);
    const measure = (server: Server): Promise<[number, number, string] | undefined> =>
      whileServing(server, file, async ({ port, seconds }) => {
        const address = `http://127.0.0.1:${port}`;
        const rate = await rateOf(
          reads.map((entry) => sampleRequest(contract, entry, address)),
        ).catch(() => 0);
        if (server !== simulator || !existsSync(job)) return [seconds, rate, ''];
        const ended = runProgram(dir, [process.execPath, job, String(port)]);
        return [
          seconds,
          rate,
          await ended.then(
            () => 'passed',
            (error) => (console.error(error.message), 'FAILED'),
          ),
        ];
      });
    const [seconds = Infinity, rate = 0, outcome = ''] = (await measure(simulator)) ?? [];
    const [theirSeconds = Infinity, theirRate = 0] = (await measure(prismIn(dir))) ?? [];
    const timeOf = (one: number): string => (one < Infinity ? `${one.toFixed(1)} s` : 'no answer');
    rows.push([
      path.basename(file),
      `${timeOf(seconds)} and ${timeOf(theirSeconds)}, ${verdict(seconds < theirSeconds)}`,
      `${rate.toFixed(0)} and ${theirRate.toFixed(0)}, ${verdict(rate > theirRate)}`,
      outcome,
    ]);
  }
  const headings = ['Contract', 'To the first answer', 'Requests a second', "The vendor's client"];
  printTable('Served: the simulator, and then Prism', headings, rows);
}

/** What the first Run downloads in a site made from each real contract. */
export async function firstRunReport(bench: Bench): Promise<void> {
  const rows = [];
  for (const file of filesIn(bench)) {
    const name = path.basename(file);
    progress(`building ${name}`);
    const build = path.resolve(bench.workDir, name);
    await runProgram(bench.portal.dir, [
      'npm',
      'run',
      'preview:api',
      '--',
      file,
      '--out-dir',
      build,
    ]);
    const bytes = await firstRunBytes(build, await loadContract(file));
    rows.push([name, kB(bytes), verdict(bytes <= 120_000)]);
  }
  printTable('The first Run, on real contracts', ['Contract', 'Downloaded', '120 kB'], rows);
}
