import { statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../../problems/InputError';
import { fillAllTokens, type TokenValues } from '../../settings/fillTokens';
import type { Portal } from '../../settings/portal';
import type { Server } from '../contract/types';
import type { ContractSource } from '../contractSource';
import { markOrigin } from './internal/narrowContract';
import { removeUnshown, workingExtensions } from './internal/removeUnshown';
import { joinContracts } from './join/joinContracts';
import { loadContract, type ReadContract } from './loadContract';

/** Files and folders are relative to `dir`, which is the project root. */
interface Site
  extends
    TokenValues,
    Partial<
      Pick<Portal, 'dir' | 'contractFolders' | 'publishedExtensions' | 'handlersExtensions'>
    > {
  products?: { id: string; contracts?: ContractSource[] }[];
}

const loaded = new Map<string, Promise<{ contract: ReadContract; stamp: string }>>();

const stampOf = (files: string[]): string =>
  files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();

/**
 * A file, or a product's contracts as one, with the site's hosts and brand filled in and without
 * what no page could show. It is read again only when a file changes.
 * `productContract` gives the part that may be published.
 */
export async function loadSiteContract(
  given: string | ContractSource[],
  site: Site,
): Promise<ReadContract> {
  const sources = typeof given === 'string' ? [sourceOfFile(site, given)] : given;
  const key = JSON.stringify([inProject(sources, site), site.contractFolders, extensionsOf(site)]);
  const earlier = loaded.get(key);
  const last = await earlier?.catch(() => undefined);
  if (last && last.stamp === stampOf(last.contract.files)) return last.contract;
  // Another caller may have started the new read while this one waited.
  let reading = loaded.get(key);
  if (!reading || reading === earlier) {
    reading = loadSources(sources, site).then((contract) => ({
      contract: withSiteSettings(contract, site),
      stamp: stampOf(contract.files),
    }));
    loaded.set(key, reading);
  }
  return (await reading).contract;
}

/** Contracts as one document, with the site's tokens left as they are written. */
export async function loadSources(sources: ContractSource[], site: Site): Promise<ReadContract> {
  const { dir, contractFolders = [] } = site;
  const folders = dir ? ['.', ...contractFolders].map((one) => path.resolve(dir, one)) : [];
  const contracts: ReadContract[] = [];
  for (const [index, { file, overlays }] of inProject(sources, site).entries()) {
    const contract = await loadContract(file, { overlays, folders });
    if (sources.length > 1) markOrigin(contract, sources[index]?.file);
    contracts.push(contract);
  }
  return joinContracts(contracts);
}

/** A product's contract has its overlays however it is named. */
export function sourceOfFile({ dir = '', products = [] }: Site, file: string): ContractSource {
  const isNamed = (one: ContractSource): boolean =>
    path.resolve(dir, one.file) === path.resolve(dir, file);
  return (
    products.flatMap(({ contracts = [] }) => contracts).find(isNamed) ?? { file, overlays: [] }
  );
}

const inProject = (sources: ContractSource[], { dir = '' }: Site): ContractSource[] =>
  sources.map(({ file, overlays }) => ({
    file: path.resolve(dir, file),
    overlays: overlays.map((one) => ({ ...one, file: path.resolve(dir, one.file) })),
  }));

const extensionsOf = ({ publishedExtensions = [], handlersExtensions = [] }: Site): string[] => [
  ...workingExtensions,
  ...publishedExtensions,
  ...handlersExtensions,
];

function withSiteSettings(contract: ReadContract, site: TokenValues): ReadContract {
  removeUnshown(contract.document, extensionsOf(site));
  const document = fillAllTokens(contract.document, site, contract.name);
  const hosts: Record<string, Record<string, string>> = site.hosts;
  function fillHosts(node: unknown): void {
    if (typeof node !== 'object' || node === null) return;
    Object.values(node).forEach(fillHosts);
    const server = node as Server;
    const { 'x-host': host, 'x-environment': environment = '' } = server;
    if (typeof host !== 'string') return;
    const url = hosts[environment]?.[host];
    if (!url) {
      throw new InputError(
        `${contract.name}: the server ${server.url} names the host "${host}" of "${environment}", which site.config.ts does not have.`,
      );
    }
    server.url = url;
  }
  fillHosts(document);
  return { ...contract, document };
}
