import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { format, getFileInfo, resolveConfig } from 'prettier';
import { loadContract } from '../../core/openapi/files/loadContract';
import { loadSiteContract } from '../../core/openapi/files/loadSiteContract';
import { InputError } from '../../core/problems/InputError';
import { checkSiteConfig } from '../../core/settings/siteConfig';
import { describeApi } from './describeApi';
import { firstPages } from './firstPages';
import { firstSettings, siteFor } from './firstSettings';

/** Writes the settings, pages and contract that make the portal in `dir` one for this API. */
export async function adoptContract(file: string, dir: string): Promise<void> {
  const contract = await loadContract(file);
  const api = describeApi(contract);
  if (!api.hasOperations && !api.hasEvents) {
    throw new InputError(
      `${contract.name} at #/paths: there are no operations or webhooks to show.`,
    );
  }
  const top = commonFolder([file, ...contract.files]);
  const copyOf = (source: string): string =>
    path.posix.join('openapi', ...path.relative(top, source).split(path.sep));
  const site = siteFor(api, copyOf(file));
  // A setting that the contract names and the new portal lacks is better reported before a build.
  await loadSiteContract(file, checkSiteConfig(site));

  for (const source of new Set([file, ...contract.files]))
    cpSync(source, path.join(dir, copyOf(source)), { dereference: true });
  const pages = firstPages(api);
  const files = {
    ...firstSettings(api, site, pages),
    ...Object.fromEntries(pages.map(({ file, text }) => [file, text])),
  };
  for (const [name, text] of Object.entries(files)) await writeFormatted(dir, name, text);
}

/** A contract's files refer to one another by relative paths, so they keep their arrangement. */
function commonFolder(files: string[]): string {
  let folder = path.dirname(files[0] ?? '');
  const isOutside = (file: string): boolean =>
    path.relative(folder, file).startsWith(`..${path.sep}`);
  while (files.some(isOutside)) folder = path.dirname(folder);
  return folder;
}

async function writeFormatted(dir: string, name: string, text: string): Promise<void> {
  const filepath = path.join(dir, name);
  const ignorePath = path.join(dir, '.prettierignore');
  const { ignored, inferredParser } = await getFileInfo(filepath, { ignorePath });
  const options = { ...(await resolveConfig(filepath)), filepath };
  mkdirSync(path.dirname(filepath), { recursive: true });
  writeFileSync(filepath, ignored || !inferredParser ? text : await format(text, options));
}
