import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { pageBytes } from './pageBytes';
import { kB, printTable, progress, times, verdict } from './report';
import { printSearchSpeed } from './searchReport';
import { coldBuild, npmBuild } from './sites/coldBuild';
import { enlargeData, enlargePages, factor } from './sites/enlarge';
import { portalCopy } from './sites/portalCopy';
import { stockSite, writeDocsConfig } from './sites/stockSite';
import type { Bench } from './types';

export async function tenTimes({ workDir, portal, guide }: Bench): Promise<void> {
  const dir = portalCopy(workDir, 'enlarged');
  const build = path.join(dir, 'build');
  // Built again here, because the machine's speed drifts during a long run.
  const usual = await coldBuild(dir, [npmBuild]);
  const before = await pageBytes(portal.build, guide);

  progress('building ten times the operations and providers');
  await enlargeData(dir);
  await coldBuild(dir, [npmBuild]);
  const added = (await pageBytes(build, guide)) - before;

  progress('building ten times the pages too');
  enlargePages(dir);
  const cost = await coldBuild(dir, [npmBuild]);
  const after = await pageBytes(build, guide);

  progress('building a stock site with the same pages');
  const stock = await pageBytes(await stockWithPagesOf(build, workDir), `/docs${guide}`);

  const [time, memory] = [cost.seconds / usual.seconds, cost.peakMegabytes / usual.peakMegabytes];
  printTable(
    'Ten times the size',
    ['Measure', 'As it is', 'Ten times', 'Result'],
    [
      ['Pages', pagesOf(portal.build).length, pagesOf(build).length, ''],
      [
        'Cold build',
        `${usual.seconds.toFixed(1)} s`,
        `${cost.seconds.toFixed(1)} s`,
        `${times(time)}, ${verdict(time <= factor)}`,
      ],
      [
        'Peak memory',
        `${usual.peakMegabytes.toFixed(0)} MB`,
        `${cost.peakMegabytes.toFixed(0)} MB`,
        `${times(memory)}, ${verdict(memory <= factor)}`,
      ],
      [
        "A guide's JavaScript",
        kB(before),
        kB(after),
        `${times(after / stock)} stock's ${kB(stock)}, ${verdict(after <= stock * 1.1)}`,
      ],
      ['What operations and providers add to it', '', `${added} bytes`, verdict(added < 1000)],
    ],
  );
  printSearchSpeed('Search at ten times the size', build);
}

function pagesOf(build: string): string[] {
  const files = new Set(readdirSync(build, { recursive: true, encoding: 'utf8' }));
  return [...files].filter(
    (file) => file.endsWith('.md') && files.has(file.replace(/md$/, 'html')),
  );
}

/** A stock site cannot read our blocks, so it gets the Markdown copies; the vast ones as stubs. */
async function stockWithPagesOf(build: string, workDir: string): Promise<string> {
  const dir = await stockSite(workDir, 'stock-enlarged');
  const docs = path.join(dir, 'docs');
  rmSync(docs, { recursive: true, force: true });
  for (const page of pagesOf(build)) {
    const isVast = statSync(path.join(build, page)).size > 200_000;
    cpSync(path.join(build, isVast ? 'index.md' : page), path.join(docs, page));
  }
  writeDocsConfig(dir, {}, { markdown: { format: 'detect' } });
  await coldBuild(dir, [npmBuild]);
  return path.join(dir, 'build');
}
