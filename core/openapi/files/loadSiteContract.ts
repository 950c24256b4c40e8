import { statSync } from 'node:fs';
import { site } from '../../../site.config';
import { InputError } from '../../problems/InputError';
import { fillTokens } from '../../settings/fillTokens';
import { loadContract } from './loadContract';
import type { Contract, Server } from '../contract/types';

const loaded = new Map<string, Promise<{ contract: Contract; stamp: string }>>();

const stampOf = (files: string[]): string =>
  files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs).join();

/** A contract with the site's hosts and brand filled in. Read again only when a file changes. */
export async function loadSiteContract(file: string): Promise<Contract> {
  const earlier = loaded.get(file);
  const last = await earlier?.catch(() => undefined);
  if (last && last.stamp === stampOf(last.contract.files)) return last.contract;
  // Another caller may have started the new read while this one waited.
  let reading = loaded.get(file);
  if (!reading || reading === earlier) {
    reading = loadContract(file).then((contract) => ({
      contract: withSiteSettings(contract),
      stamp: stampOf(contract.files),
    }));
    loaded.set(file, reading);
  }
  return (await reading).contract;
}

function withSiteSettings(contract: Contract): Contract {
  const document = JSON.parse(JSON.stringify(contract.document), (_key, value) => {
    if (typeof value === 'string') return fillTokens(value, site, contract.name);
    return typeof value?.['x-host'] === 'string'
      ? { ...value, url: hostOf(value, contract) }
      : value;
  });
  return { ...contract, document };
}

function hostOf(server: Server, { name }: Contract): string {
  const hosts: Record<string, Record<string, string>> = site.hosts;
  const url = hosts[server['x-environment'] ?? '']?.[server['x-host'] ?? ''];
  if (url) return url;
  throw new InputError(
    `${name}: the server ${server.url} names the host "${server['x-host']}" of "${server['x-environment']}", which site.config.ts does not have.`,
  );
}
