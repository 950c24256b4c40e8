import path from 'node:path';
import type { LoadContext } from '@docusaurus/types';
import { writeFile } from '../../core/files/tree';
import { kebab } from '../../core/openapi/contract/anchors';
import { loadContract } from '../../core/openapi/files/loadContract';
import { InputError } from '../../core/problems/InputError';
import { readPortal } from '../../core/settings/files/readPortal';
import type { Portal } from '../../core/settings/portal';
import type { checkOptions } from './options';

/** The settings of a portal that is nothing but references, with one generated page for each. */
export async function hostedPortal(
  { siteDir, generatedFilesDir, siteConfig }: LoadContext,
  { apis, ...shared }: ReturnType<typeof checkOptions>,
): Promise<Portal> {
  const brand = siteConfig.title;
  const relative = (file: string): string =>
    path.relative(siteDir, path.resolve(siteDir, file)).replaceAll(path.sep, '/');

  const products = await Promise.all(
    apis.map(async ({ contract, route, name, splitReference }) => {
      if (apis.filter((other) => other.route === route).length > 1)
        throw new InputError(
          `provider-docs/preset: two APIs have the route ${route}. Give each its own.`,
        );
      const { info } = (await loadContract(path.resolve(siteDir, contract))).document;
      const id =
        kebab(route)
          .match(/[a-z][a-z\d]*/g)
          ?.join('-') ?? 'api';
      const folder = relative(path.join(generatedFilesDir, 'references', id));
      const title = name ?? info.title;
      writeFile(siteDir, `${folder}/index.mdx`, referencePage(title, info.version));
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
  const guides = {};
  const reference = { APIs: products.map(({ name, route }) => ({ label: name, path: route })) };
  const navigation = Object.fromEntries(products.map(({ id }) => [id, { guides, reference }]));
  const site = { ...shared, brand, logo: '', products };
  const portal = readPortal(siteDir, { site, navigation, redirects: {} }, {});
  return {
    ...portal,
    isHosted: true,
    providersFile: undefined,
    products: portal.products.map((product, index) => ({
      ...product,
      // The host may have docs, and versions of them, under the same name.
      instance: `provider-docs-${product.id}`,
      frozen: [],
      // Unlike a portal's, a host's contract often lies beside its folder.
      contracts: apis
        .slice(index, index + 1)
        .map(({ contract, overlays }) => ({ file: relative(contract), overlays })),
      contract: relative(apis[index]?.contract ?? ''),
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
