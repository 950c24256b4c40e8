import path from 'node:path';
import * as z from 'zod';
import {
  addressOf,
  linksFrom,
  placementOf,
  previewPlacement,
  type Placement,
} from '../../../core/openapi/addresses';
import type { Entry } from '../../../core/openapi/contract/listEntries';
import type { Contract } from '../../../core/openapi/contract/types';
import { loadSiteContract } from '../../../core/openapi/files/loadSiteContract';
import type { LinkResolver } from '../../../core/openapi/reference/prose';
import { InputError } from '../../../core/problems/InputError';
import { scopeOfFile, untranslated } from '../../../core/products/folders';
import { productNamed, productNames } from '../../../core/products/products';
import { currentVersion } from '../../../core/products/scope';
import { contractFile, includedFile, originalOf } from '../../../core/products/versionFiles';
import type { Simulated } from '../../../core/run/runnable';
import { slimContracts } from '../../../core/simulator/contract/slimContracts';
import type { ProductSettings } from '../../../core/settings/portal';
import type { Page } from '../block';

/** By default a block reads the contract of its page's product and version. */
export const contractProps = {
  /** Another product's contract. */
  contract: z.string().optional(),
  /** Any OpenAPI file, relative to the page. */
  file: z.string().optional(),
};

interface Props {
  contract?: string;
  file?: string;
}

export interface PageContract {
  contract: Contract;
  /** Unset if no reference of the site shows it. */
  placement?: Placement;
  /** The address of an entry in the reference, if a page shows it. */
  hrefOf: (entry: Entry, anchor?: string) => string | undefined;
  /** Resolves descriptions' links for a block that shows these entries itself. */
  linksFor: (shown?: Entry[]) => LinkResolver;
  /** What answers when a reader runs one of its requests. */
  simulated: () => Simulated | undefined;
}

export async function contractOfPage(props: Props, page: Page): Promise<PageContract> {
  const { product, version } = scopeOfPage(page);
  const read = props.file ? undefined : productRead(props, page);
  // A frozen version keeps a copy of another product's contract, which no page shows.
  const copiedInto = version !== currentVersion && read !== product ? product : undefined;
  const own =
    read &&
    (copiedInto ? includedFile(copiedInto, version, read.contract) : contractFile(read, version));
  const file = own
    ? path.join(page.portal.dir, own)
    : path.resolve(path.dirname(page.file), props.file ?? '');
  const contract = await loadForPage(file, page);

  const placement = page.portal.isPreview
    ? previewPlacement(contract)
    : read && !copiedInto
      ? placementOf(read, version, contract)
      : undefined;
  const withBase = (href: string): string => href.replace(/^\/(?!\/)/, () => page.baseUrl);
  const hrefOf: PageContract['hrefOf'] = (entry, anchor) =>
    placement && withBase(addressOf(placement, entry, anchor));
  const linksFor: PageContract['linksFor'] = (shown = []) =>
    placement ? linksFrom(placement, page.baseUrl, shown) : withBase;
  const simulated: PageContract['simulated'] = () => {
    if (read) return { product: read.slug, version: copiedInto ? currentVersion : version };
    if (page.portal.isPreview) return undefined;
    return slimContracts([{ product: 'api', version: currentVersion, contract }]);
  };
  return { contract, placement, hrefOf, linksFor, simulated };
}

export async function loadForPage(file: string, page: Page): Promise<Contract> {
  // Named first, so that the page is built again when a contract that failed to load is mended.
  page.dependOn([file, path.join(page.portal.dir, 'openapi')]);
  const contract = await loadSiteContract(file, page.portal);
  page.dependOn(contract.files);
  return contract;
}

const projectPath = ({ portal, file }: Page): string =>
  untranslated(portal.products, path.relative(portal.dir, file).replaceAll(path.sep, '/'));

export function scopeOfPage(page: Page): ReturnType<typeof scopeOfFile> {
  return scopeOfFile(page.portal.products, projectPath(page));
}

/** A partial that was frozen with another product's pages goes on reading its own product. */
function productRead({ contract }: Props, page: Page): ProductSettings {
  const { products } = page.portal;
  const product = contract
    ? productNamed(products, contract)
    : scopeOfFile(products, originalOf(projectPath(page))).product;
  if (product) return product;
  throw new InputError(
    `this page belongs to no product. Give contract="NAME", with ${productNames(products)}.`,
  );
}
