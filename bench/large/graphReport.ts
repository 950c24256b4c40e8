import { statSync } from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../core/files/tree';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { listObjects } from '../../core/openapi/contract/objects/listObjects';
import { loadContract } from '../../core/openapi/files/loadContract';
import { serveSite } from '../../scripts/start/serveSite';
import { inBrowser } from '../inBrowser';
import { pageBytes } from '../pageBytes';
import { kB, printTable, progress, times, verdict } from '../report';
import { alternativeSite } from '../sites/alternativeSite';
import { coldBuild, npmBuild } from '../sites/coldBuild';
import { runProgram, type Cost } from '../sites/runProgram';
import { stockDocsPage, stockSite } from '../sites/stockSite';
import type { Bench } from '../types';
import { usableTimes } from './readerTimes';

/** A contract whose schemas all refer to one another, and an ordinary large one. */
const [dense, ordinary] = ['stripe.yaml', 'adyen-management-v3.yaml'];

/** With OpenAI's o200k tokenizer, the sample's copies take 4.1 characters for a token. */
const bytesPerToken = 4;
const alternativeMinutes = 5;

type Row = [measure: string, figure: string, target: string, isMet: boolean];

const seconds = (cost: Cost): string => `${cost.seconds.toFixed(0)} s`;

/** Whether the work grows with a contract, and not with its web of references. */
export async function graphReport(bench: Bench): Promise<void> {
  const { contractsDir, workDir, portal } = bench;
  if (!contractsDir) return progress(`skipping ${dense}: name its folder with --contracts`);
  const file = path.join(contractsDir, dense);
  const build = (name: string): Promise<Cost> => {
    progress(`building ${name}`);
    const args = [path.join(contractsDir, name), '--out-dir', path.join(workDir, name)];
    return coldBuild(portal.dir, [['npm', 'run', 'preview:api', '--', ...args]]);
  };
  const [theirs, ours] = [await build(ordinary), await build(dense)];

  // Both find fault with a real contract, and only their time counts here.
  const timed = (command: string[]): Promise<Cost> =>
    runProgram(portal.dir, command, { REDOCLY_TELEMETRY: 'off' }, { mayFail: true });
  const check = await timed(['npm', 'run', 'api:check', '--', file]);
  const lint = await timed(['npx', 'redocly', 'lint', file]);

  const [checkRatio, buildRatio] = [check.seconds / lint.seconds, ours.seconds / theirs.seconds];
  const rows: Row[] = [
    [
      '`api:check`, of `redocly lint`',
      `${times(checkRatio)} (${seconds(check)})`,
      '3 ×',
      checkRatio <= 3,
    ],
    [
      `Cold build, of ${ordinary}`,
      `${times(buildRatio)} (${seconds(ours)})`,
      '4 ×',
      buildRatio <= 4,
    ],
    ['Its peak memory', `${ours.peakMegabytes.toFixed(0)} MB`, '2 GB', ours.peakMegabytes <= 2048],
    ...(await siteRows(file, path.join(workDir, dense), bench)),
  ];
  printTable(
    `A dense contract: ${dense}`,
    ['Measure', 'Figure', 'Target'],
    rows.map(([measure, figure, target, isMet]) => [
      measure,
      figure,
      `${target}, ${verdict(isMet)}`,
    ]),
  );

  progress('building the alternative');
  const alternative = await alternativeSite(workDir, await loadContract(file));
  const outcome = await alternative.build({ minutes: alternativeMinutes }).then(
    (cost) => `took ${seconds(cost)} and ${cost.peakMegabytes.toFixed(0)} MB`,
    () => `failed, or had not ended after ${alternativeMinutes} minutes`,
  );
  console.log(`\nThe alternative's build ${outcome}.`);
}

async function siteRows(file: string, build: string, bench: Bench): Promise<Row[]> {
  const contract = await loadContract(file);
  const sizeOf = (name: string): number => statSync(path.join(build, name)).size;
  const files = listFiles(build);
  const html = Math.max(...files.filter((name) => name.endsWith('.html')).map(sizeOf));
  const whole = files.reduce((total, name) => total + sizeOf(name), 0);
  const operations = listEntries(contract, 'operation').map(({ anchor }) => anchor);
  const copies = operations.map((anchor) => sizeOf(`${anchor}.md`)).sort((a, b) => a - b);
  const tokens = (copies[Math.ceil(copies.length * 0.9) - 1] ?? 0) / bytesPerToken;

  const largest = [operations, listObjects(contract).map(({ anchor }) => anchor)].map(
    (anchors) => `/${anchors.toSorted((a, b) => sizeOf(`${b}.html`) - sizeOf(`${a}.html`))[0]}`,
  );
  const guideSite = await serveSite(bench.portal.build);
  const [guideMs = NaN, ...pageMs] = await inBrowser(build, (browser, url) =>
    usableTimes(browser, bench.runs, [
      { address: guideSite.url + bench.guide, shows: 'h1' },
      ...largest.map((route) => ({ address: url + route, shows: '.entry' })),
    ]),
  ).finally(() => guideSite.close());
  const usable = Math.max(...pageMs) / guideMs;

  const stock = await stockSite(bench.workDir, 'stock');
  await coldBuild(stock, [npmBuild]);
  const stockBytes = await pageBytes(path.join(stock, 'build'), stockDocsPage);
  const scripts = await Promise.all(largest.map((route) => pageBytes(build, route)));
  const script = Math.max(...scripts) / stockBytes;
  return [
    ['The largest HTML', kB(html), '500 kB', html < 500_000],
    ['The whole site', `${(whole / 1e6).toFixed(0)} MB`, '200 MB', whole < 200e6],
    [
      'The largest operation or object until usable, of a guide',
      times(usable),
      '1.5 ×',
      usable <= 1.5,
    ],
    ['Its JavaScript, of stock', times(script), '0.85 ×', script <= 0.85],
    [
      "An operation's Markdown, for nine in ten",
      `${tokens.toFixed(0)} tokens`,
      '8,000',
      tokens < 8000,
    ],
  ];
}
