import { existsSync } from 'node:fs';
import path from 'node:path';
import type { LoadContext, Plugin } from '@docusaurus/types';
import { displayPath } from '../../core/files/displayPath';
import { readText } from '../../core/files/readText';
import { isFile, listFiles } from '../../core/files/tree';
import { stringifyJson } from '../../core/openapi/contract/json';
import { loadContracts } from '../../core/products/files/publishedContracts';
import { versionFiles } from '../../core/products/versionFiles';
import type { Portal } from '../../core/settings/portal';

const sampleProviders =
  'Alderwage|Brindle HR|Cobblepay|Dovetally|Elmstub Payroll|Fernroll|Gigwren|Harrowgate People|Juniwick|Kestrow Shifts|Larkledger|Mossbank Staffing|Quillwage|Tindercrew|Vellumpay|Yarrowclock';

/** Any contract may use these as examples, so alone they are no sign of the sample. */
const anyonesHost = /the host (api|www|git|cdn|files)\.example\.com$/;

const sampleProducts = ['user-link', 'pay-link'];

const sampleWords = {
  host: /(?<![\w.@-])((sandbox-)?(api|pci|console|www|transact)|git|cdn|files)\.example\.com\b/g,
  package: /@example\/[\w-]+|\bcom\.example\.transact\b|\bexample_transact\b|\bExampleTransact\b/g,
  provider: new RegExp(`\\b(${sampleProviders})\\b`, 'g'),
};

const isDraft = (page: string): boolean => /^---\n((?!---).*\n)*?draft:\s*true\b/.test(page);

/** Each host, package name and provider of the sample that a portal still publishes, by its place. */
export async function sampleLeftovers(portal: Portal): Promise<string[]> {
  const { dir, products, coverageLists } = portal;
  const folders = products.flatMap((product) => [
    product.folder,
    ...product.frozen.map((version) => versionFiles(product, version).pages),
  ]);
  const pages = [...folders, 'src/pages']
    .map((folder) => path.join(dir, folder))
    .filter(existsSync)
    .flatMap((folder) => listFiles(folder).map((name) => path.join(folder, name)))
    .filter((file) => /\.(mdx?|[jt]sx?)$/.test(file));
  const settings = ['site.config.ts', 'navigation.ts', 'redirects.ts'].map((name) =>
    path.join(dir, name),
  );
  const own = [...settings, ...coverageLists.map(({ file }) => file), ...pages]
    .filter(isFile)
    .flatMap((file) => leftoversIn(file));
  const inContracts = (await loadContracts(portal)).flatMap(({ withUnlisted: contract }) => {
    // What is hidden stays in the contract's files, but is not published.
    const published = stringifyJson(contract.document);
    return contract.files.flatMap((file) => leftoversIn(file, (word) => published.includes(word)));
  });
  const found = [...new Set([...own, ...inContracts])];
  const isFromSample =
    products.some(({ id }) => sampleProducts.includes(id)) ||
    found.some((line) => !anyonesHost.test(line));
  return isFromSample ? found : [];
}

function leftoversIn(file: string, isPublished: (word: string) => boolean = () => true): string[] {
  const text = readText(file);
  if (isDraft(text)) return [];
  return text
    .split('\n')
    .flatMap((line, index) =>
      Object.entries(sampleWords).flatMap(([kind, pattern]) =>
        (line.match(pattern) ?? [])
          .filter(isPublished)
          .map((word) => `${displayPath(file)}:${index + 1}: the ${kind} ${word}`),
      ),
    );
}

/** With `sampleContent` off, a build ends with the list of what is left of the sample. */
export default function goingLivePlugin(_: LoadContext, { portal }: { portal: Portal }): Plugin {
  return {
    name: 'going-live',
    async postBuild() {
      const leftovers = portal.sampleContent ? [] : await sampleLeftovers(portal);
      if (leftovers.length === 0) return;
      console.warn(
        `Warning: sampleContent is off, but the site still publishes these parts of the sample:\n${leftovers.join('\n')}`,
      );
    },
  };
}
