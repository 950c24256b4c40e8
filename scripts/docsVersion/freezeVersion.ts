import { execFileSync } from 'node:child_process';

import path from 'node:path';
import { parseDocument } from 'yaml';
import type { Portal, ProductSettings } from '../../core/settings/portal';

import { loadContract } from '../../core/openapi/files/loadContract';
import { reportWarnings } from '../../core/openapi/files/reportWarnings';
import { stringifyYaml } from '../../core/openapi/files/yaml';
import { InputError } from '../../core/problems/InputError';
import { projectRoot } from '../command/runCommand';
import { checkVersionName } from './checkVersionName';
import { frozenSidebars } from './frozenSidebars';
import { PageSnapshot } from './PageSnapshot';
import { contractFile, versionFiles } from '../../core/products/versionFiles';
import { changeFolder } from '../../core/files/changeFolder';
import { readText } from '../../core/files/readText';
import { writeFile } from '../../core/files/tree';

const lintConfig = 'redocly.yaml';

/** Works out every file of the version before it writes the first. */
export async function freezeVersion(
  portal: Portal,
  product: ProductSettings,
  version: string,
): Promise<void> {
  const siteDir = portal.dir;
  checkVersionName(portal, product, version);
  const { files, contracts } = new PageSnapshot(portal, product, version);
  const { list, sidebars } = versionFiles(product, version);
  const generate = (file: string, text: string): void => void files.set(file, format(file, text));

  const all = new Map([[contractFile(product, version), product.contract], ...contracts]);
  for (const [copy, root] of all) {
    const contract = await loadContract(path.join(siteDir, root));
    reportWarnings(contract, portal.strictContracts && root === product.contract);
    generate(copy, stringifyYaml(contract.document));
  }
  generate(sidebars, frozenSidebars(portal, product));
  generate(lintConfig, withLintEntries(portal, all, product, version));

  generate(list, JSON.stringify([version, ...product.frozen]));
  await changeFolder(siteDir, siteDir, (staged) => {
    files.forEach((content, name) => writeFile(staged, name, content));
    return [];
  });
}

/** Has `npm test` lint each copy of a product's contract. */
function withLintEntries(
  { dir, products }: Portal,
  roots: Map<string, string>,
  product: ProductSettings,
  version: string,
): string {
  const config = parseDocument(readText(path.join(dir, lintConfig)));
  if (config.errors[0]) throw new InputError(`${lintConfig}: ${config.errors[0].message}`);
  for (const [copy, root] of roots) {
    const owner = products.find(({ contract }) => contract === root);
    const label = owner === product ? version : `${product.slug}-${version}`;
    if (owner) config.setIn(['apis', `${owner.slug}@${label}`, 'root'], copy);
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
