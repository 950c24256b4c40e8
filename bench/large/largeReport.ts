import { statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { listFiles } from '../../core/files/tree';
import { stringifyJson } from '../../core/openapi/contract/json';
import { listEntries } from '../../core/openapi/contract/listEntries';
import { loadContract } from '../../core/openapi/files/loadContract';
import { serveSite } from '../../scripts/start/serveSite';
import { inBrowser } from '../inBrowser';
import { pageBytes } from '../pageBytes';
import { kB, printTable, progress, times, verdict } from '../report';
import { alternativeSite } from '../sites/alternativeSite';
import { coldBuild, npmBuild } from '../sites/coldBuild';
import type { Cost } from '../sites/runProgram';
import { stockDocsPage, stockSite } from '../sites/stockSite';
import type { Bench } from '../types';
import { firstSearch, usableTimes } from './readerTimes';
import { withOperations } from './withOperations';

interface Figures {
  operations: number;
  cost: Cost;
  /** Until the largest operation is usable, as a multiple of a guide's time. */
  byAddress: number;
  byAnchor: number;
  scriptBytes: number;
  htmlBytes: number;
  search: { bytes: number; longestTaskMs: number };
}

/** A large contract beside the alternative, and the same contract grown to 1,000 operations. */
export async function largeReport(bench: Bench): Promise<void> {
  const { workDir, largeFile } = bench;
  if (!largeFile) return progress('skipping the large contract: name one with --large');
  const contract = await loadContract(largeFile);
  const grownFile = path.join(workDir, 'thousand-operations.json');
  writeFileSync(grownFile, stringifyJson(withOperations(contract, 1000)));
  const [given, grown] = [await measure(largeFile, bench), await measure(grownFile, bench)];

  const stock = await stockSite(workDir, 'stock');
  await coldBuild(stock, [npmBuild]);
  const stockBytes = await pageBytes(path.join(stock, 'build'), stockDocsPage);

  const row = (
    label: string,
    target: string,
    show: (one: Figures) => string,
    isMet: (one: Figures) => boolean,
  ): string[] => [
    label,
    show(given),
    show(grown),
    `${target}, ${verdict(isMet(given) && isMet(grown))}`,
  ];
  printTable(
    `Large contracts: ${path.basename(largeFile)}`,
    ['Measure', ...[given, grown].map(({ operations }) => `${operations} operations`), 'Target'],
    [
      row(
        'Time until usable, of a guide',
        '2 ×',
        (one) => times(one.byAddress),
        (one) => one.byAddress <= 2,
      ),
      row(
        'The same, by an old anchor',
        '2 ×',
        (one) => times(one.byAnchor),
        (one) => one.byAnchor <= 2,
      ),
      row(
        'JavaScript, of stock',
        '1 ×',
        (one) => times(one.scriptBytes / stockBytes),
        (one) => one.scriptBytes <= stockBytes,
      ),
      row(
        'The largest HTML',
        '1 MB',
        (one) => kB(one.htmlBytes),
        (one) => one.htmlBytes < 1e6,
      ),
      row(
        'Search: download before the first answer',
        '150 kB',
        ({ search }) => kB(search.bytes),
        ({ search }) => search.bytes <= 150_000,
      ),
      row(
        'Search: longest task',
        '200 ms',
        ({ search }) => `${search.longestTaskMs.toFixed(0)} ms`,
        ({ search }) => search.longestTaskMs <= 200,
      ),
    ],
  );

  progress('building the alternative');
  const theirs = await (await alternativeSite(workDir, contract)).build();
  const growth = grown.operations / given.operations;
  const costRow = (label: string, key: keyof Cost, unit: string): string[] => [
    label,
    ...[theirs, given.cost, grown.cost].map((cost) => `${cost[key].toFixed(0)} ${unit}`),
    verdict(given.cost[key] < theirs[key] && grown.cost[key] <= given.cost[key] * growth),
  ];
  printTable(
    'Building them',
    [
      'Measure',
      'The alternative',
      'This portal',
      `With ${grown.operations} operations`,
      'Below the alternative, and growing no faster than the contract',
    ],
    [costRow('Cold build', 'seconds', 's'), costRow('Peak memory', 'peakMegabytes', 'MB')],
  );
}

async function measure(file: string, { workDir, portal, guide, runs }: Bench): Promise<Figures> {
  progress(`building ${path.basename(file)}`);
  const build = path.join(workDir, `large-${path.parse(file).name}`);
  const cost = await coldBuild(portal.dir, [
    ['npm', 'run', 'preview:api', '--', file, '--out-dir', build],
  ]);
  const sizeOf = (page: string): number => statSync(path.join(build, page)).size;
  const pages = listFiles(build)
    .filter((name) => name.endsWith('.html'))
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  const entries = listEntries(await loadContract(file), 'operation');
  const anchors = new Set(entries.map(({ anchor }) => anchor));
  const largest = pages.find((page) => anchors.has(path.basename(page, '.html')));
  if (!largest) throw new Error(`${file} is too small to be split into pages.`);
  const [route, anchor] = [`/${largest.replace(/\.html$/, '')}`, path.basename(largest, '.html')];

  const guideSite = await serveSite(portal.build);
  const [guideMs = NaN, addressMs = NaN, anchorMs = NaN] = await inBrowser(build, (browser, url) =>
    usableTimes(browser, runs, [
      { address: guideSite.url + guide, shows: 'h1' },
      { address: url + route, shows: '.entry' },
      { address: `${url}/#${anchor}`, shows: '.entry' },
    ]),
  ).finally(() => guideSite.close());
  return {
    operations: entries.length,
    cost,
    byAddress: addressMs / guideMs,
    byAnchor: anchorMs / guideMs,
    scriptBytes: await pageBytes(build, route),
    htmlBytes: sizeOf(pages[0] ?? ''),
    search: await inBrowser(build, (browser, url) =>
      firstSearch(browser, url + route, entries.at(-1)?.summary ?? ''),
    ),
  };
}
