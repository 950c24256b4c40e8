import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { stringifyYaml } from '@redocly/openapi-core';
import { parseDocument } from 'yaml';
import type { Navigation } from '../../core/products/navigationTypes';
import { products, type ProductId } from '../../core/products/products';
import { currentVersion } from '../../core/products/scopeOfPath';
import { loadContract } from '../../core/openapi/files/loadContract';
import { InputError } from '../../core/problems/InputError';
import { projectRoot } from '../command/runCommand';
import { contractFile, readFrozenVersions } from '../../core/products/files/frozenVersions';
import { checkVersionName } from './checkVersionName';
import { frozenSidebars } from './frozenSidebars';
import { PageSnapshot } from './PageSnapshot';
import { versionFiles } from '../../core/products/versionFiles';
import { changeFolder } from '../../core/files/changeFolder';
import { writeFile } from '../../core/files/tree';

interface Request {
  siteDir: string;
  product: ProductId;
  version: string;
  navigation: Navigation;
}

const lintConfig = 'redocly.yaml';

/** Works out every file of the version before it writes the first. */
export async function freezeVersion({
  siteDir,
  product,
  version,
  navigation,
}: Request): Promise<void> {
  checkVersionName(siteDir, product, version);
  const { files, contracts } = new PageSnapshot(siteDir, product, version);
  const { list, sidebars } = versionFiles(product, version);
  const generate = (file: string, text: string): void => void files.set(file, format(file, text));

  const all = new Map([
    [contractFile(product, version), contractFile(product, currentVersion)],
    ...contracts,
  ]);
  for (const [copy, root] of all) {
    const { document } = await loadContract(path.join(siteDir, root));
    generate(copy, stringifyYaml(document, { noRefs: true, lineWidth: 100 }));
  }
  generate(sidebars, frozenSidebars(navigation, product));
  generate(lintConfig, withLintEntries(siteDir, all, product, version));

  generate(list, JSON.stringify([version, ...readFrozenVersions(siteDir)[product]]));
  await changeFolder(siteDir, siteDir, (staged) => {
    files.forEach((content, name) => writeFile(staged, name, content));
    return [];
  });
}

/** Has `npm test` lint each copy of a product's contract. */
function withLintEntries(
  siteDir: string,
  roots: Map<string, string>,
  product: ProductId,
  version: string,
): string {
  const config = parseDocument(readFileSync(path.join(siteDir, lintConfig), 'utf8'));
  if (config.errors[0]) throw new InputError(`${lintConfig}: ${config.errors[0].message}`);
  for (const [copy, root] of roots) {
    const owner = Object.values(products).find(
      ({ id }) => root === contractFile(id, currentVersion),
    );
    const label = owner?.id === product ? version : `${products[product].name}-${version}`;
    if (owner) config.setIn(['apis', `${owner.name}@${label}`, 'root'], copy);
  }
  return config.toString();
}

/** `npm test` checks the format of these files too. Prettier's own API does not load under Jest. */
function format(file: string, text: string): string {
  const prettier = path.join(projectRoot, 'node_modules/prettier/bin/prettier.cjs');
  return execFileSync(process.execPath, [prettier, '--stdin-filepath', file], {
    cwd: projectRoot,
    input: text,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}
