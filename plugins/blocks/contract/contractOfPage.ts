import path from 'node:path';
import * as z from 'zod';
import { products, type ProductId } from '../../../core/products/products';
import { currentVersion, versionRoute } from '../../../core/products/scopeOfPath';
import type { Page } from '../block';
import { InputError } from '../../../core/problems/InputError';
import { contractFile } from '../../../core/products/files/frozenVersions';
import { scopeOfFile } from '../../../core/products/files/scopeOfFile';
import { includedFile, originalOf } from '../../../core/products/versionFiles';
import type { Entry } from '../../../core/openapi/contract/listEntries';
import { loadSiteContract } from '../../../core/openapi/files/loadSiteContract';
import type { Contract } from '../../../core/openapi/contract/types';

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
  const { product, version } = scopeOfFile(page.siteDir, page.file);
  const read = productRead(props, page);
  // No page shows a frozen copy of the other product's contract, and the current one may drop the entry.
  const isFrozenCopy = version !== currentVersion && read !== product;
  if (props.file || !read || isFrozenCopy) return undefined;
  return `${versionRoute(read, version)}/reference/${entry.kind === 'event' ? 'webhooks' : 'api'}`;
}

/** A partial that was frozen with another product's pages goes on reading its own product. */
function productRead({ contract }: Props, { siteDir, file }: Page): ProductId | null {
  const named = Object.values(products).find(({ name }) => name === contract)?.id;
  return named ?? scopeOfFile(siteDir, originalOf(siteDir, file)).product;
}

function ownContract(props: Props, page: Page): string {
  const { product, version } = scopeOfFile(page.siteDir, page.file);
  const read = productRead(props, page);
  if (!read)
    throw new InputError('this page belongs to no product, so the block needs contract="NAME".');
  return product && product !== read && version !== currentVersion
    ? includedFile(product, version, contractFile(read, currentVersion))
    : contractFile(read, version);
}
