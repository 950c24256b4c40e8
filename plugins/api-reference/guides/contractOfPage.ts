import path from 'node:path';
import * as z from 'zod';
import { products } from '../../../src/products/products';
import { currentVersion, versionRoute, type PageScope } from '../../../src/products/scopeOfPath';
import type { Page } from '../../blocks/block';
import { InputError } from '../../cli/InputError';
import { contractFile } from '../../site/frozenVersions';
import { scopeOfFile } from '../../site/scopeOfFile';
import type { Entry } from '../contract/listEntries';
import { loadSiteContract } from '../contract/loadSiteContract';
import type { Contract } from '../contract/types';

/** By default a block reads the contract of its page's product and version. */
export const contractProps = {
  /** The other product's contract. */
  contract: z.enum(Object.values(products).map(({ name }) => name)).optional(),
  /** Any OpenAPI file, relative to the page. */
  file: z.string().optional(),
};

interface Props {
  contract?: string;
  file?: string;
}

export async function contractOfPage(props: Props, page: Page): Promise<Contract> {
  const file = props.file
    ? path.resolve(path.dirname(page.file), props.file)
    : path.join(page.siteDir, ownContract(props, page));
  // Named first, so that the page is built again when a contract that failed to load is mended.
  page.dependOn([file, ...(props.file ? [] : [path.join(page.siteDir, 'openapi')])]);
  const contract = await loadSiteContract(file);
  page.dependOn(contract.files);
  return contract;
}

/** The reference page that shows an entry of the block's contract. */
export function referencePath(props: Props, page: Page, entry: Entry): string | undefined {
  const { product, version } = scopeOf(props, page);
  if (props.file || !product) return undefined;
  return `${versionRoute(product, version)}/reference/${entry.kind === 'event' ? 'webhooks' : 'api'}`;
}

function scopeOf({ contract }: Props, page: Page): PageScope {
  const own = scopeOfFile(page.siteDir, page.file);
  const named = Object.values(products).find(({ name }) => name === contract)?.id;
  return named && named !== own.product ? { product: named, version: currentVersion } : own;
}

function ownContract(props: Props, page: Page): string {
  const { product, version } = scopeOf(props, page);
  if (!product)
    throw new InputError('this page belongs to no product, so the block needs contract="NAME".');
  return contractFile(product, version);
}
