import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../cli/InputError';
import { projectRoot } from '../cli/runCommand';

interface BuildOptions {
  outDir: string;
  /** Another Docusaurus config than the portal's own. */
  config?: string;
}

/** Builds beside `outDir` and swaps at the end, so a failed build leaves the last one whole. */
export async function buildSite({ outDir, config }: BuildOptions): Promise<void> {
  refuseForeignFolder(outDir);
  const staging = path.join(path.dirname(outDir), `.docusaurus-${path.basename(outDir)}-next`);
  const discardStaging = (): void => rmSync(staging, { recursive: true, force: true });
  mkdirSync(path.dirname(outDir), { recursive: true });
  process.once('exit', discardStaging);
  discardStaging();

  process.env.NODE_ENV = 'production';
  const { build } = await import('@docusaurus/core/lib/index.js');
  await build(projectRoot, { outDir: staging, config });
  rmSync(outDir, { recursive: true, force: true });
  renameSync(staging, outDir);
  console.log(`Built ${outDir}`);
}

function refuseForeignFolder(outDir: string): void {
  if (!existsSync(outDir)) return;
  const entries = readdirSync(outDir);
  const isEarlierBuild = ['404.html', 'assets', '.nojekyll'].every((name) =>
    entries.includes(name),
  );
  if (entries.length > 0 && !isEarlierBuild) {
    throw new InputError(
      `${outDir} holds files that are not an earlier build, and building would delete them. Choose an empty folder.`,
    );
  }
}
