import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folderOfPath } from '../../core/products/folders';
import { loadPortal } from '../../scripts/command/portal';
import { loadContract } from '../../core/openapi/files/loadContract';
import { resolve } from '../../core/openapi/contract/resolve';
import { methods, type PathItem } from '../../core/openapi/contract/types';
import { listContracts } from '../../core/products/files/publishedContracts';
import { pagesIn, type NavigationItem } from '../../core/products/navigation';
import { generateProviders } from '../coverageProviders';

export const factor = 10;
const copies = Array.from({ length: factor - 1 }, (_, index) => `copy${index + 1}`);

/** Repeats every operation and event of every contract, and generates ten times the providers. */
export async function enlargeData(dir: string): Promise<void> {
  for (const { file } of listContracts({ ...loadPortal(), dir })) {
    const contract = await loadContract(file);
    for (const items of [contract.document.paths ?? {}, contract.document.webhooks ?? {}]) {
      for (const [name, item] of Object.entries(items)) {
        for (const copy of copies) {
          items[name.startsWith('/') ? `/${copy}${name}` : `${name}-${copy}`] = renamed(
            resolve<PathItem>(contract, item),
            copy,
          );
        }
      }
    }
    writeFileSync(file, JSON.stringify(contract.document));
  }
  const providers = path.join(dir, 'data/providers.json');
  const count = JSON.parse(readFileSync(providers, 'utf8')).length;
  writeFileSync(providers, JSON.stringify(generateProviders(count * factor)));
}

export function renamed(original: PathItem, copy: string): PathItem {
  const item = structuredClone(original);
  for (const operation of methods.flatMap((method) => item[method] ?? [])) {
    operation.operationId &&= `${operation.operationId}-${copy}`;
    operation.summary &&= `${operation.summary} (${copy})`;
  }
  return item;
}

/** Repeats every page in the navigation, but for those that grow with the contract instead. */
export function enlargePages(dir: string): void {
  const { navigation, products } = loadPortal();
  const enlarged = structuredClone(navigation);
  for (const pages of Object.values(enlarged).flatMap((tabs) =>
    Object.values(tabs).flatMap(Object.values<NavigationItem[]>),
  )) {
    for (const page of pagesIn(pages)) {
      const { folder = '', route = '' } = folderOfPath(products, page.path) ?? {};
      const source = path.join(dir, folder, page.path.slice(route.length));
      if (
        !existsSync(`${source}.mdx`) ||
        /<(Api|Event)Reference/.test(readFileSync(`${source}.mdx`, 'utf8'))
      )
        continue;
      for (const copy of copies) {
        copyFileSync(`${source}.mdx`, `${source}-${copy}.mdx`);
        pages.push({ label: `${page.label} (${copy})`, path: `${page.path}-${copy}` });
      }
    }
  }
  writeFileSync(
    path.join(dir, 'navigation.ts'),
    `export const navigation = ${JSON.stringify(enlarged)};\n`,
  );
}
