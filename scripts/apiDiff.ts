import { Option } from 'commander';
import { markdownText } from '../core/changelog/markdown';
import type { Change } from '../core/openapi/diff/diffContracts';
import { diffLoaded } from '../core/openapi/diff/diffLoaded';
import { asData, asMarkdown, asText } from '../core/openapi/diff/formats';
import { loadContract } from '../core/openapi/files/loadContract';
import { loadSiteContract } from '../core/openapi/files/loadSiteContract';
import { InputError } from '../core/problems/InputError';
import { contractsInGit } from '../core/products/files/contractsInGit';
import { loadPortal } from './command/portal';
import { command, runCommand, userPath } from './command/runCommand';

interface Options {
  format: 'text' | 'markdown' | 'json';
  since?: string;
  failOnBreaking?: boolean;
}

/** Two files have no product. */
interface Comparison {
  product?: string;
  changes: Change[];
}

async function compareFiles(oldFile: string, newFile: string): Promise<Comparison[]> {
  return [{ changes: diffLoaded(await loadContract(oldFile), await loadContract(newFile)) }];
}

async function compareProducts(revision: string): Promise<Comparison[]> {
  const portal = loadPortal();
  const earlier = await contractsInGit(portal, portal.products, revision);
  const comparisons: Comparison[] = [];
  for (const [index, { name, contracts }] of portal.products.entries()) {
    const now = await loadSiteContract(contracts, portal);
    const { openapi, info } = now.document;
    const old = earlier[index] ?? { name, files: [], document: { openapi, info } };
    comparisons.push({ product: name, changes: diffLoaded(old, now) });
  }
  return comparisons;
}

function write(comparisons: Comparison[], { format, since }: Options): string {
  if (format === 'json') {
    const products = comparisons.map(({ product, changes }) => ({ product, ...asData(changes) }));
    return JSON.stringify(since === undefined ? products[0] : { products }, null, 2);
  }
  return comparisons
    .flatMap(({ product, changes }) =>
      format === 'text'
        ? [product && `== ${product}`, asText(changes)]
        : [product && `# API changes: ${markdownText(product)}`, asMarkdown(changes)],
    )
    .filter(Boolean)
    .join('\n\n');
}

runCommand(
  command('api:diff', 'Lists what changed between two contracts, breaking changes first.')
    .argument('[old]', 'the OpenAPI file that clients were built on', userPath)
    .argument('[new]', 'the OpenAPI file that replaces it', userPath)
    .option(
      '--since <revision>',
      "in place of two files: each product's contracts against a Git revision",
    )
    .addOption(
      new Option('--format <format>', 'the form of the list')
        .choices(['text', 'markdown', 'json'])
        .default('text'),
    )
    .option('--fail-on-breaking', 'exit with 2 when a change is breaking or needs a review')
    .addHelpText('after', '\nWhat counts as breaking is in manual/versions.md.')
    .action(async (oldFile: string | undefined, newFile: string | undefined, options: Options) => {
      const { since, failOnBreaking } = options;
      const comparing =
        since === undefined
          ? oldFile && newFile && compareFiles(oldFile, newFile)
          : !oldFile && compareProducts(since);
      if (!comparing)
        throw new InputError('Give either the old and the new file, or --since REVISION.');
      const comparisons = await comparing;
      console.log(write(comparisons, options));
      const all = comparisons.flatMap(({ changes }) => changes);
      if (failOnBreaking && all.some(({ verdict }) => verdict !== 'compatible'))
        process.exitCode = 2;
    }),
);
