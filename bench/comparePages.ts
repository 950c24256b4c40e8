import { readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'cheerio';
import { loadSiteContract } from '../core/openapi/files/loadSiteContract';
import { loadPortal } from '../scripts/command/portal';
import { serveSite } from '../scripts/start/serveSite';
import { lighthouse, type Vitals } from './lighthouse';
import { pageBytes } from './pageBytes';
import { kB, median, printTable, progress, times, verdict } from './report';
import { alternativeSite } from './sites/alternativeSite';
import { coldBuild, npmBuild } from './sites/coldBuild';
import { stockDocsPage, stockSite } from './sites/stockSite';
import type { Bench } from './types';

interface Measured extends Vitals {
  label: string;
  bytes: number;
  blockingRuns: number[];
}

const referenceLabel = 'API reference';

/** This portal beside a stock site and the alternative, page by page. */
export async function comparePages({
  workDir,
  portal,
  contractFile,
  runs,
  guide,
}: Bench): Promise<void> {
  const settings = loadPortal();
  const { name = '', reference = { operation: '', event: '' } } = settings.products[0] ?? {};
  progress('installing the stock site and the alternative');
  const contract = await loadSiteContract(contractFile, settings);
  const stock = await stockSite(workDir, 'stock');
  const alternative = await alternativeSite(workDir, contract);
  const preview = path.join(workDir, 'preview');

  await coldBuild(stock, [npmBuild]);
  await coldBuild(portal.dir, [
    ['npm', 'run', 'preview:api', '--', contractFile, '--out-dir', preview],
  ]);
  await alternative.build();

  const pages = await measure(
    [
      ['Stock docs page', path.join(stock, 'build'), stockDocsPage],
      [
        "The alternative's largest operation",
        path.join(alternative.dir, 'build'),
        alternative.largestOperation(),
      ],
      ['The same contract here, all operations', preview, '/'],
      ['Home', portal.build, '/'],
      [`Guide: ${guide}`, portal.build, guide],
      [`${name} ${referenceLabel}`, portal.build, reference.operation],
      [
        `${name} ${referenceLabel}, opened at its middle operation`,
        portal.build,
        deepLink(portal.build, reference.operation),
      ],
      [`${name} webhook events`, portal.build, reference.event],
      ['Coverage detail', portal.build, '/coverage-explorer/detail'],
    ],
    runs,
    workDir,
  );
  report(pages, runs);
}

function deepLink(buildDir: string, route: string): string {
  const $ = load(readFileSync(path.join(buildDir, `${route}.html`)));
  const headings = $('[data-entry=operation] h3');
  return `${route}#${headings.eq(Math.floor(headings.length / 2)).attr('id')}`;
}

type Target = [label: string, buildDir: string, route: string];

async function measure(targets: Target[], runs: number, workDir: string): Promise<Measured[]> {
  const results = targets.map((): Vitals[] => []);
  // Round by round, so that a slow minute of the machine falls on every page alike.
  for (let run = 1; run <= runs; run++) {
    progress(`Lighthouse, round ${run} of ${runs}`);
    for (const [index, [, buildDir, route]] of targets.entries()) {
      const site = await serveSite(buildDir);
      results[index]?.push(await lighthouse(site.url + route, workDir).finally(site.close));
    }
  }
  const measured: Measured[] = [];
  for (const [index, [label, buildDir, route]] of targets.entries()) {
    const all = (key: keyof Vitals): number[] => results[index]?.map((vitals) => vitals[key]) ?? [];
    measured.push({
      label,
      bytes: await pageBytes(buildDir, route),
      blockingMs: median(all('blockingMs')),
      blockingRuns: all('blockingMs'),
      layoutShift: median(all('layoutShift')),
      largestPaintMs: median(all('largestPaintMs')),
    });
  }
  return measured;
}

function report(pages: Measured[], runs: number): void {
  const [stock, alternative, reference] = pages as [Measured, Measured, Measured];
  const ours = pages.slice(2);
  const belowStock = ({ label, blockingMs }: Measured): string[] => [
    `Blocking time below stock's: ${label}`,
    `${times(blockingMs / stock.blockingMs)}, ${verdict(blockingMs < stock.blockingMs)}`,
  ];
  const range = (values: number[]): string =>
    `${Math.min(...values).toFixed(0)} to ${Math.max(...values).toFixed(0)}`;
  printTable(
    `Pages, median of ${runs} runs`,
    ['Page', 'JavaScript', 'Of stock', 'Blocking time (range)', 'Layout shift', 'Largest paint'],
    pages.map((page) => [
      page.label,
      kB(page.bytes),
      times(page.bytes / stock.bytes),
      `${page.blockingMs.toFixed(0)} ms (${range(page.blockingRuns)})`,
      page.layoutShift.toFixed(3),
      `${(page.largestPaintMs / 1000).toFixed(1)} s`,
    ]),
  );
  const [ofStock, ofAlternative] = [
    reference.blockingMs / stock.blockingMs,
    reference.blockingMs / alternative.blockingMs,
  ];
  printTable(
    'Targets',
    ['Target', 'Result'],
    [
      [
        'JavaScript at most 0.85 × stock',
        verdict(ours.every((page) => page.bytes <= stock.bytes * 0.85)),
      ],
      [
        "The contract's blocking time at most 1.5 × stock",
        `${times(ofStock)}, ${verdict(ofStock <= 1.5)}`,
      ],
      [
        "The contract's blocking time at most 0.2 × the alternative",
        `${times(ofAlternative)}, ${verdict(ofAlternative <= 0.2)}`,
      ],
      ...ours.filter(({ label }) => label.includes(referenceLabel)).map(belowStock),
      ['Layout shift under 0.02', verdict(ours.every((page) => page.layoutShift < 0.02))],
    ],
  );
}
