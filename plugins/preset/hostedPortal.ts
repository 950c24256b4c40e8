import path from 'node:path';
import type { LoadContext } from '@docusaurus/types';
import { writeFile } from '../../core/files/tree';
import type { ContractSource } from '../../core/openapi/contractSource';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { readPortal } from '../../core/settings/files/readPortal';
import type { Portal } from '../../core/settings/portal';
import { idOf, type CheckedOptions } from './options';

/** The settings of a portal that is nothing but references, with one generated page for each. */
export async function hostedPortal(
  { siteDir: dir, generatedFilesDir, siteConfig }: LoadContext,
  { apis, ...shared }: CheckedOptions,
): Promise<Portal> {
  const relative = (file: string): string =>
    path.relative(dir, path.resolve(dir, file)).replaceAll(path.sep, '/');
  const site = {
    ...shared,
    brand: siteConfig.title,
    logo: '',
    links: {},
    hosts: { sandbox: {}, production: {} },
  };
  const sources = apis.map(({ contract, overlays }): ContractSource[] => [
    {
      file: relative(contract),
      overlays: overlays.map((one) => ({ ...one, file: relative(one.file) })),
    },
  ]);

  const products = await Promise.all(
    apis.map(async ({ route, name, splitReference }, index) => {
      const { info } = (await loadSiteContract(sources[index] ?? [], { ...site, dir })).document;
      const id = idOf(route);
      const folder = relative(path.join(generatedFilesDir, 'references', id));
      const title = name ?? info.title;
      writeFile(dir, `${folder}/index.mdx`, referencePage(title, info.version));
      return {
        id,
        slug: id,
        name: title,
        folder,
        route,
        apiReference: route,
        eventReference: route,
        splitReference,
      };
    }),
  );
  const reference = { APIs: products.map(({ name, route }) => ({ label: name, path: route })) };
  const navigation = Object.fromEntries(products.map(({ id }) => [id, { guides: {}, reference }]));
  const portal = readPortal(dir, { site: { ...site, products }, navigation, redirects: {} }, {});
  return {
    ...portal,
    isHosted: true,
    coverageLists: [],
    products: portal.products.map((product, index) => ({
      ...product,
      // The host may have docs, and versions of them, under the same name.
      instance: `provider-docs-${product.id}`,
      frozen: [],
      // Unlike a portal's, a host's contract often lies outside its folder.
      contracts: sources[index] ?? [],
    })),
  };
}

// The contract's own text goes into front matter or comes from a block, so it is never read as MDX.
const referencePage = (title: string, version: string): string => `---
title: ${JSON.stringify(title)}
description: ${JSON.stringify(`Version ${version}`)}
layout: wide
---

<ContractDescription />

<ContractReference />
`;
