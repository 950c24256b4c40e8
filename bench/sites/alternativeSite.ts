import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Contract } from '../../core/openapi/contract/types';
import { coldBuild, npmBuild } from './coldBuild';
import type { Cost, RunLimits } from './runProgram';
import { stockSite, writeDocsConfig } from './stockSite';

// 5.3 needs Node 22.
const packages = [
  'docusaurus-plugin-openapi-docs@5.2',
  'docusaurus-theme-openapi-docs@5.2',
  '@easyops-cn/docusaurus-search-local@0.55',
];

export interface Alternative {
  dir: string;
  build: (limits?: RunLimits) => Promise<Cost>;
  /** The route of the operation with the largest source page. Known after a build. */
  largestOperation: () => string;
}

/** docusaurus-plugin-openapi-docs with local search, holding this contract and nothing else. */
export async function alternativeSite(
  workDir: string,
  { document }: Contract,
): Promise<Alternative> {
  const dir = await stockSite(workDir, 'alternative', packages);
  const docs = path.join(dir, 'docs');
  writeFileSync(path.join(dir, 'contract.json'), JSON.stringify(document));
  const api = {
    specPath: 'contract.json',
    outputDir: 'docs',
    sidebarOptions: { groupPathsBy: 'tag' },
  };
  writeDocsConfig(
    dir,
    { docItemComponent: '@theme/ApiItem' },
    {
      plugins: [
        ['docusaurus-plugin-openapi-docs', { id: 'api', docsPluginId: 'classic', config: { api } }],
      ],
      themes: [
        'docusaurus-theme-openapi-docs',
        ['@easyops-cn/docusaurus-search-local', { indexBlog: false }],
      ],
    },
  );

  const sizeOf = (page: string): number =>
    readdirSync(docs)
      .filter((file) => file.startsWith(`${page}.`))
      .reduce((sum, file) => sum + statSync(path.join(docs, file)).size, 0);
  return {
    dir,
    build(limits) {
      rmSync(docs, { recursive: true, force: true });
      mkdirSync(docs);
      return coldBuild(dir, [['npx', 'docusaurus', 'gen-api-docs', 'all'], npmBuild], {}, limits);
    },
    largestOperation() {
      const pages = readdirSync(docs).flatMap((file) => /^(.*)\.api\.mdx$/.exec(file)?.[1] ?? []);
      return `/docs/${pages.sort((a, b) => sizeOf(b) - sizeOf(a))[0]}`;
    },
  };
}
