import { statSync } from 'node:fs';
import { InputError } from '../../problems/InputError';
import { fillAllTokens, type TokenValues } from '../../settings/fillTokens';
import { loadContract } from './loadContract';
import type { LoadedContract, Server } from '../contract/types';

const loaded = new Map<string, Promise<{ contract: LoadedContract; stamp: string }>>();

const stampOf = (files: string[]): string =>
  files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();

/** A contract with the site's hosts and brand filled in. Read again only when a file changes. */
export async function loadSiteContract(file: string, site: TokenValues): Promise<LoadedContract> {
  const earlier = loaded.get(file);
  const last = await earlier?.catch(() => undefined);
  if (last && last.stamp === stampOf(last.contract.files)) return last.contract;
  // Another caller may have started the new read while this one waited.
  let reading = loaded.get(file);
  if (!reading || reading === earlier) {
    reading = loadContract(file).then((contract) => ({
      contract: withSiteSettings(contract, site),
      stamp: stampOf(contract.files),
    }));
    loaded.set(file, reading);
  }
  return (await reading).contract;
}

function withSiteSettings(contract: LoadedContract, site: TokenValues): LoadedContract {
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
