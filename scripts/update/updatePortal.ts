import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { changeFolder } from '../../core/files/changeFolder';
import { isFile, writeFile } from '../../core/files/tree';
import { InputError } from '../../core/problems/InputError';
import { areAllLocked, lockfileFor } from '../packaging/lockfile';
import {
  installFiles,
  isFromRegistry,
  manifestFormat,
  withRelease,
  workflow,
} from '../packaging/projectFiles';
import {
  fingerprint,
  jsonText,
  ownFolder,
  packRelease,
  readJson,
  readOwn,
  type Files,
  type Manifest,
  type Release,
} from '../packaging/release';
import { leaveCopiedCode, recordName } from './leaveCopiedCode';
import { Plan } from './plan';

/** Brings the portal in `dir` to this release, and returns what to tell the owner. */
export async function updatePortal(
  dir: string,
  overwrite: boolean,
  pack = packRelease,
): Promise<string> {
  if (!['site.config.ts', 'package.json'].every((file) => isFile(path.join(dir, file))))
    throw new InputError(`${dir} is not a portal: it needs a site.config.ts and a package.json.`);
  const found = readJson<Manifest>(path.join(dir, 'package.json'));
  if (found.bin && existsSync(path.join(dir, 'scripts', 'packaging')))
    throw new InputError(`${dir} is a copy of the portal's own repository. Update it with git.`);
  if (found.providerDocs && found.providerDocs.format !== manifestFormat)
    throw new InputError(`${dir}/package.json comes from a later release. Update with that one.`);

  const plan = new Plan(dir);
  const owners = found.providerDocs ? found : await leaveCopiedCode(plan, found, overwrite);
  const release = pack();
  const manifest = withRelease(owners, release);
  planInstall(plan, manifest, release);
  planWorkflow(plan, found);
  if (plan.backups.size > 0) await apply(dir, plan.backups, []);
  // package.json says that the rest is done, so a run that is cut short can be repeated.
  const last = new Plan(dir);
  last.write('package.json', jsonText(manifest));
  if (last.read(recordName)) last.removals.add(recordName);
  for (const { writes, removals } of [plan, last]) await apply(dir, writes, [...removals]);

  const [written, removed] = [
    plan.writes.size + last.writes.size,
    plan.removals.size + last.removals.size,
  ];
  if (written + removed === 0) return 'The portal is up to date.';
  return [
    `Updated the portal: ${written} files written and ${removed} removed.`,
    ...plan.notes,
    'Run "npm test" now. CHANGELOG.md, which it installs in node_modules/provider-docs, says what is new.',
  ].join('\n\n');
}

function planInstall(plan: Plan, manifest: Manifest, release: Release): void {
  const folder = path.join(plan.dir, ownFolder);
  const isNew = !plan.read(release.tarball);
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (/^provider-docs-.*\.tar\.gz$/.test(name)) plan.removals.add(`${ownFolder}/${name}`);
  for (const [file, content] of installFiles(release))
    if (file !== release.tarball || !isFromRegistry(manifest)) plan.write(file, content);

  if (!isNew || isFromRegistry(manifest)) return;
  if (areAllLocked(manifest))
    plan.write('package-lock.json', jsonText(lockfileFor(manifest, release)));
  else
    plan.notes.push('package-lock.json holds packages of yours. Run "npm install", and commit it.');
}

function planWorkflow(plan: Plan, { providerDocs }: Manifest): void {
  const [own, next] = [plan.fingerprint(workflow), readOwn(workflow)];
  if (!own || own === fingerprint(next)) return;
  if (own === providerDocs?.workflow) plan.write(workflow, next);
  else if (fingerprint(next) !== providerDocs?.workflow)
    plan.notes.push(
      `You have edited ${workflow}, so it was kept. This release's is in node_modules/provider-docs/${workflow}.`,
    );
}

const apply = (dir: string, writes: Files, removals: string[]): Promise<void> =>
  changeFolder(dir, dir, (staged) => {
    writes.forEach((content, file) => writeFile(staged, file, content));
    return removals;
  });
