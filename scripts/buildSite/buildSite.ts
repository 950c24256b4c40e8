import { collectProblems } from '../../core/problems/collectProblems';
import { describeFailure, projectRoot } from '../command/runCommand';
import { replaceBuild } from './outputFolder';

interface BuildOptions {
  outDir: string;
  /** Another Docusaurus config than the portal's own. */
  config?: string;
}

/** Builds the site, or fails with one list of its mistakes and leaves the last build whole. */
export async function buildSite({ outDir, config }: BuildOptions): Promise<void> {
  await replaceBuild(outDir, async (staged) => {
    process.env.NODE_ENV = 'production';
    // The minifier drops optional end tags, which stalls the HTML parsers that assistants use.
    process.env.SKIP_HTML_MINIFICATION = 'true';
    const { build } = await import('@docusaurus/core/lib/index.js');
    await collectProblems(() => build(projectRoot, { outDir: staged, config }), describeFailure);
  });
  console.log(`Built ${outDir}`);
}
