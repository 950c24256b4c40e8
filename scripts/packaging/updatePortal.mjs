import { cpSync, existsSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { planUpdate } from './planUpdate.mjs';
import { readRecord, recordName, recordOf } from './record.mjs';
import { checksSamples, jsonBytes, readRelease } from './release.mjs';
import { outlastInterrupts, writeFiles } from './writeFiles.mjs';

const list = (lines) => lines.map((line) => `  ${line}`).join('\n');
const describeClash = ({ file, settings }) => (settings ? `${file}: ${settings.join(', ')}` : file);

/** Brings the portal in `dir` to this release, and returns what to tell the owner. */
export function updatePortal(dir, overwrite) {
  if (!['site.config.ts', 'package.json'].every((file) => existsSync(path.join(dir, file)))) {
    throw new Error(`${dir} is not a portal: it needs a site.config.ts and a package.json.`);
  }
  if (existsSync(path.join(dir, 'scripts', 'packaging'))) {
    throw new Error(`${dir} is a copy of the portal's own repository. Update it with git.`);
  }
  const release = readRelease();
  const plan = planUpdate(dir, readRecord(dir), release);
  if (plan.clashes.length > 0 && !overwrite) {
    throw new Error(`Nothing was changed, because both you and this release have changed:
${list(plan.clashes.map(describeClash))}
Run the command again with --overwrite to take the release's copies and keep yours as a backup.`);
  }

  outlastInterrupts();
  const saved = [
    ...plan.clashes.map(({ file }) => file),
    ...(plan.replacesOwnLockfile ? ['package-lock.json'] : []),
  ].filter((file) => existsSync(path.join(dir, file)));
  const backup = saved.length > 0 && backUp(dir, saved);
  plan.removals.forEach((file) => remove(dir, file));
  // The record comes last, so that running the command again finishes an update that was cut short.
  writeFiles(dir, [...plan.writes, [recordName, { bytes: jsonBytes(recordOf(release)) }]]);
  return report(plan, saved, backup);
}

function backUp(dir, files) {
  const folder = mkdtempSync(path.join(dir, '.portal-backup-'));
  for (const file of files) cpSync(path.join(dir, file), path.join(folder, file));
  return path.basename(folder);
}

function remove(dir, file) {
  rmSync(path.join(dir, file), { force: true });
  for (let folder = path.dirname(file); folder !== '.'; folder = path.dirname(folder)) {
    if (readdirSync(path.join(dir, folder)).length > 0) return;
    rmdirSync(path.join(dir, folder));
  }
}

function report({ writes, removals, kept, replacesOwnLockfile }, saved, backup) {
  const outdatedChecks = removals.filter(checksSamples);
  return [
    writes.size + removals.length === 0
      ? 'The portal is up to date.'
      : `Updated the portal: ${writes.size} files written and ${removals.length} removed.`,
    kept.length > 0 && `Your changes to these files of the portal's were kept:\n${list(kept)}`,
    backup && `Your copies of these files are in ${backup}:\n${list(saved)}`,
    outdatedChecks.length > 0 &&
      `These checks of the earlier sample content were removed:\n${list(outdatedChecks)}`,
    replacesOwnLockfile && 'Run "npm install" to add your own packages to the new lockfile.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
