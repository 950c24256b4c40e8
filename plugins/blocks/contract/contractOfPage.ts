import path from 'node:path';
import * as z from 'zod';
import {
  addressOf,
  linksFrom,
  previewPlacement,
  type Placement,
} from '../../../core/openapi/addresses';
import { allEntries, type Entry } from '../../../core/openapi/contract/listEntries';
import type { Contract } from '../../../core/openapi/contract/types';
import type { ContractSource } from '../../../core/openapi/contractSource';
import { withoutHiddenSince } from '../../../core/openapi/files/internal/hiddenSince';
import { withoutEntries } from '../../../core/openapi/files/internal/narrowContract';
import { loadSiteContract, sourceOfFile } from '../../../core/openapi/files/loadSiteContract';
import type { LinkResolver } from '../../../core/openapi/reference/prose';
import { pageFolders, sourcePages } from '../../../core/pages/files/sourcePages';
import { contractOfBlock, ownerOfFile } from '../../../core/products/files/contractOfBlock';
import { liveLinks } from '../../../core/products/files/liveLinks';
import { placementOn } from '../../../core/products/files/placementOn';
import {
  contractOn,
  listContracts,
  productContract,
  type PublishedContract,
} from '../../../core/products/files/publishedContracts';
import { otherPageOf, shownByPages } from '../../../core/products/files/shownByPages';
import { scopeOfFile, untranslated } from '../../../core/products/folders';
import { currentVersion } from '../../../core/products/scope';
import { contractFile, contractSources, includedFile } from '../../../core/products/versionFiles';
import type { Simulated } from '../../../core/run/runnable';
import type { ProductSettings } from '../../../core/settings/portal';
import { slimContracts } from '../../../core/simulator/contract/slimContracts';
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
  operation?: string;
}

export interface PageContract {
  /** All that a block may ask for by name. */
  contract: Contract;
  /** What a block may list. Only on an unlisted page does it hold what is unlisted. */
  listed: Contract;
  /** Unset for a contract that is no product's, and for a frozen version's copy of one. */
  published?: PublishedContract;
  /** Unset if no reference of the site shows it. */
  placement?: Placement;
  /** The address of an entry in the reference, if a page shows it. */
  hrefOf: (entry: Entry, anchor?: string) => string | undefined;
  /** Resolves descriptions' links for a block that shows these entries itself. */
  linksFor: (shown?: Entry[]) => LinkResolver;
  /** What answers when a reader runs these entries: by default, the block's `operation`. */
  simulated: (shown?: Entry[]) => Simulated | undefined;
}

export async function contractOfPage(props: Props, page: Page): Promise<PageContract> {
  const { portal, baseUrl } = page;
  const withBase = (href: string): string => href.replace(/^\/(?!\/)/, () => baseUrl);
  const placed = (
    contract: Contract,
    placement?: Placement,
  ): Pick<PageContract, 'placement' | 'hrefOf' | 'linksFor'> => ({
    placement,
    hrefOf: (entry, anchor) => placement && withBase(addressOf(placement, entry, anchor)),
    linksFor(shown = []) {
      const onSite = placement ? linksFrom(placement, baseUrl, shown) : withBase;
      const live = liveLinks(contract, portal);
      return (href) => onSite(live(href));
    },
  });

  if (props.file) {
    const contract = await loadForPage(path.resolve(path.dirname(page.file), props.file), page);
    const simulated: PageContract['simulated'] = (shown) =>
      portal.isPreview ? undefined : simulatedAlone(contract, shown, props.operation);
    const placement = portal.isPreview ? previewPlacement(contract) : undefined;
    return { contract, listed: contract, simulated, ...placed(contract, placement) };
  }

  const { product, version, copiedInto } = contractOfBlock(
    portal.products,
    projectPath(page),
    props.contract,
  );
  if (copiedInto) {
    const copy = includedFile(copiedInto, version, contractFile(product, currentVersion));
    const { whole } = await decidedFor(page, product, currentVersion);
    const frozen = await loadForPage(path.join(portal.dir, copy), page);
    const contract = withoutHiddenSince(frozen, whole.hidden);
    const simulated = (): Simulated => ({ product: product.slug, version: currentVersion });
    return { contract, listed: contract, simulated, ...placed(contract) };
  }

  const published = await decidedFor(page, product, version);
  const listed = listedFor(page, published);
  const placement = placementOn(portal, published, listed);
  function hrefOf(entry: Entry, anchor = entry.anchor): string | undefined {
    const usual = placement.pages[entry.kind];
    const { contract, isUnlisted } = contractOn(published, usual);
    const other = otherPageOf(shownByPages(portal, product, version), entry, usual);
    const isThere = other ?? allEntries(contract).some((one) => one.anchor === entry.anchor);
    // A link would give an unlisted reference away.
    const isSecret = other ? other.listing !== 'listed' : isUnlisted;
    if (!isThere || (isSecret && !isUnlistedPage(page))) return undefined;
    if (other) return withBase(`${other.path}#${anchor}`);
    return placed(contract, { ...placement, contract }).hrefOf(entry, anchor);
  }
  return {
    contract: published.withUnlisted,
    listed,
    published,
    simulated: () => ({ product: product.slug, version }),
    ...placed(listed, placement),
    hrefOf,
  };
}

/** As `contractOfPage`, but a `file` that is among a product's contracts stands for that part of it. */
export async function contractOfReference(
  props: Props,
  page: Page,
): Promise<PageContract & { file?: string }> {
  const owner = props.file && ownerOfFile(page.portal.products, projectPath(page), props.file);
  if (!owner || page.portal.isPreview) return contractOfPage(props, page);
  return { ...(await contractOfPage({ contract: owner.product.id }, page)), file: owner.file };
}

/** The page carries such a contract itself, so it gets only the operations that it shows. */
function simulatedAlone(whole: Contract, shown: Entry[] = [], operation?: string): Simulated {
  const names = new Set([operation, ...shown.map(({ anchor }) => anchor)]);
  const contract = withoutEntries(
    whole,
    ({ anchor, operationId }) => !names.has(anchor) && !names.has(operationId ?? anchor),
  );
  return slimContracts([{ product: 'api', version: currentVersion, contract }]);
}

/** Any OpenAPI file. A frozen version's contract is given as that version publishes it. */
export async function loadForPage(file: string, page: Page): Promise<Contract> {
  const frozen = listContracts(page.portal).find(
    (one) => one.file === file && one.version !== currentVersion,
  );
  if (frozen) return listedFor(page, await decidedFor(page, frozen.product, frozen.version));
  const sources = [sourceOfFile(page.portal, file)];
  dependOnSources(sources, page);
  const contract = await loadSiteContract(sources, page.portal);
  page.dependOn(contract.files);
  return contract;
}

async function decidedFor(
  page: Page,
  product: ProductSettings,
  version: string,
): Promise<PublishedContract> {
  const { portal } = page;
  dependOnSources(contractSources(product, version), page);
  const published = await productContract(portal, product, version);
  // While all of a contract is public, only a change to a reference's page can alter that.
  const deciding =
    published.contract === published.whole
      ? shownByPages(portal, product, version).pages.flatMap(({ files }) => files)
      : pageFolders(portal).map(({ folder }) => folder);
  page.dependOn([...published.whole.files, ...deciding.map((one) => path.join(portal.dir, one))]);
  return published;
}

/** Named before they are read, so that a page is built again when a broken contract is mended. */
function dependOnSources(sources: ContractSource[], { portal, dependOn }: Page): void {
  const files = sources.flatMap(({ file, overlays }) => [file, ...overlays.map((one) => one.file)]);
  dependOn([...files, 'openapi'].map((file) => path.resolve(portal.dir, file)));
}

const listedFor = (page: Page, { contract, withUnlisted }: PublishedContract): Contract =>
  contract !== withUnlisted && isUnlistedPage(page) ? withUnlisted : contract;

/** A partial is unlisted if every page that shows it is. */
function isUnlistedPage(page: Page): boolean {
  const file = projectPath(page);
  const showing = sourcePages(page.portal).filter(({ files }) => files.includes(file));
  return showing.length > 0 && showing.every(({ listing }) => listing !== 'listed');
}

const projectPath = ({ portal, file }: Page): string =>
  untranslated(portal.products, path.relative(portal.dir, file).replaceAll(path.sep, '/'));

export function scopeOfPage(page: Page): ReturnType<typeof scopeOfFile> {
  return scopeOfFile(page.portal.products, projectPath(page));
}
